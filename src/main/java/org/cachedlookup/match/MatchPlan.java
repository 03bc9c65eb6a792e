package org.cachedlookup.match;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Multiple;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.Bound;
import org.cachedlookup.table.KeyShape;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** A lookup's settings bound to its reference's columns. Immutable. */
public final class MatchPlan {
  private final LookupConfig config;
  private final List<Column> columns;
  private final List<Criterion> criteria;
  private final List<Criterion> equalities;
  private final List<Criterion> filters;
  private final List<Criterion> bounds = new ArrayList<>();
  private final List<Bound> indexBounds;
  private final boolean filtersByKey;
  private final int[] returnedCells;
  private final Ordering ordering;
  private final RangeIndex.Best best;

  /**
   * @param columns those of a row in the cache, in order
   * @throws SettingsException when a setting does not fit them
   */
  public MatchPlan(LookupConfig config, List<Column> columns, Origin origin) {
    this.config = config;
    this.columns = columns;
    criteria = Criteria.bind(config, columns, origin);
    equalities = where(Criterion::isEquality);
    filters = where(criterion -> !criterion.isEquality() && !criterion.followsDatabase());
    filtersByKey = filters.stream().anyMatch(filter -> filter.condition().takesField());
    for (Criterion each : criteria) {
      if (needsGroups() && each.followsDatabase() && !each.isEquality()) {
        // The database would leave out the member's other versions.
        throw each.config()
            .place
            .refuse(Tags.COMPARE, "key.ruleNeededForVersions", each.column().name());
      }
    }
    returnedCells =
        config.returns.stream()
            .mapToInt(
                each ->
                    each.place.find(
                        Tags.COLUMN, each.column, Column.names(columns), "column.missing"))
            .toArray();
    if (origin != Origin.STREAM && config.picksOne() && config.order.isEmpty()) {
      throw Place.STEP.refuse(Tags.ORDER_BY, "multiple.needsOrder", config.multiple.word());
    }
    ordering = new Ordering(config, columns, origin, criteria, returnedCells);
    filters.stream()
        .filter(filter -> filter.condition().isRange())
        .sorted(Comparator.comparing(filter -> bestAlong(filter) != RangeIndex.Best.NEAREST))
        .limit(2)
        .forEach(bounds::add);
    indexBounds = bounds.stream().map(Criterion::asBound).collect(toList());
    RangeIndex.Best along = bounds.isEmpty() ? RangeIndex.Best.UNKNOWN : bestAlong(bounds.get(0));
    best = along == RangeIndex.Best.FARTHEST && bounds.size() > 1 ? RangeIndex.Best.UNKNOWN : along;
  }

  private RangeIndex.Best bestAlong(Criterion bound) {
    return config.picksOne()
        ? ordering.bestAlong(bound, config.multiple == Multiple.FIRST)
        : RangeIndex.Best.UNKNOWN;
  }

  public List<Criterion> where(Predicate<Criterion> test) {
    return criteria.stream().filter(test).collect(toList());
  }

  public LookupConfig config() {
    return config;
  }

  public List<Column> columns() {
    return columns;
  }

  /** A key is an array with one value for each. */
  public List<Criterion> criteria() {
    return criteria;
  }

  public List<Criterion> equalities() {
    return equalities;
  }

  /** The conditions that the engine itself tests on the rows of an equality key. */
  public List<Criterion> filters() {
    return filters;
  }

  /** Whether keys that are equal in their equalities can still get different rows here. */
  public boolean filtersByKey() {
    return filtersByKey;
  }

  /** Whether an equality key alone decides which single row is chosen. */
  public boolean hasOneVerdictForGroup() {
    return config.multiple != Multiple.ALL && !filtersByKey;
  }

  /** Equal for plans that choose the same rows for the same key. */
  public String choice() {
    return criteria + " " + config.multiple + ordering + Arrays.toString(returnedCells);
  }

  /** Whether the rows outside a key's ranges matter too. */
  public boolean needsGroups() {
    return config.fallBackToEarliest || config.insert != null;
  }

  public static KeyShape shapeOf(List<Criterion> equalities) {
    return new KeyShape(equalities.stream().map(Criterion::part).collect(toList()));
  }

  /** The up to two filters that a range index serves. */
  public List<Criterion> bounds() {
    return bounds;
  }

  public List<Bound> indexBounds() {
    return indexBounds;
  }

  /** The key's rank under one of the {@link #bounds}. */
  public long rankOf(@Nullable Object[] key, int bound) {
    return indexBounds.get(bound).rankOfKey(requireNonNull(key[bounds.get(bound).number()]));
  }

  public RangeIndex.Best best() {
    return best;
  }

  public int returnedCell(int number) {
    return returnedCells[number];
  }

  public Ordering ordering() {
    return ordering;
  }

  /** A view with room for the ranks that the database may add. */
  public PackedRow newRow() {
    return new PackedRow(columns.size() + ordering.rankedCells().size());
  }

  /** A key for a message. */
  public String describe(@Nullable Object[] key) {
    return where(criterion -> criterion.condition().takesField()).stream()
        .map(
            criterion -> {
              Object value = key[criterion.number()];
              return criterion.field()
                  + "="
                  + ValueText.shown(value == null ? null : Inexact.nearestTo(value));
            })
        .distinct()
        .collect(joining(", "));
  }
}
