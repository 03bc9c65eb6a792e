package org.cachedlookup.match;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.OrderTerm;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Kind;

/**
 * The order of {@code order_by}. Ties break on arrival for a stream and on the returned values for
 * a database, so that every mode picks the same row.
 */
public final class Ordering implements Comparator<PackedRow> {
  private static final class Term {
    final KeyPart value;
    final boolean descending;
    final boolean nullsFirst;

    Term(KeyPart value, boolean descending, boolean nullsFirst) {
      this.value = value;
      this.descending = descending;
      this.nullsFirst = nullsFirst;
    }

    @Override
    public String toString() {
      return value + (descending ? " desc" : "") + (nullsFirst ? " nulls first" : "");
    }
  }

  private final List<Term> terms = new ArrayList<>();
  private final List<Integer> rankedCells = new ArrayList<>();
  private final int[] tieCells;
  private final int width;

  Ordering(
      LookupConfig config,
      List<Column> columns,
      Origin origin,
      List<Criterion> criteria,
      int[] returnedCells) {
    width = columns.size();
    tieCells = origin == Origin.STREAM ? new int[0] : returnedCells;
    for (OrderTerm term : config.order) {
      int cell =
          Place.STEP.find(Tags.ORDER_BY, term.column, Column.names(columns), "column.missing");
      Kind kind = columns.get(cell).kind();
      boolean nullsFirst =
          term.nullsFirst != null
              ? term.nullsFirst
              : isNullLow(cell, origin, criteria) != term.descending;
      terms.add(new Term(KeyPart.exact(cell, kind), term.descending, nullsFirst));
      if (config.source == Source.DATABASE && !kind.hasOneOrder()) {
        rankedCells.add(cell);
      }
    }
  }

  /** A NULL that stands for an open end sorts as that end. */
  private static boolean isNullLow(int cell, Origin origin, List<Criterion> criteria) {
    for (Criterion criterion : criteria) {
      if (criterion.part().cell() == cell && criterion.config().nullIsOpen) {
        return criterion.condition().isStart();
      }
    }
    return origin != Origin.DATABASE_NULLS_HIGH;
  }

  /**
   * The columns whose order only the database knows. Rows that are compared carry the database's
   * rank for each in further cells.
   */
  public List<Integer> rankedCells() {
    return rankedCells;
  }

  /**
   * Where along a bound the best row lies, for the first row or else the last one of this order.
   */
  RangeIndex.Best bestAlong(Criterion bound, boolean first) {
    if (terms.isEmpty()
        || terms.get(0).value.cell() != bound.part().cell()
        || !bound.column().kind().hasOneOrder()) {
      return RangeIndex.Best.UNKNOWN;
    }
    Term term = terms.get(0);
    boolean isStart = bound.condition().isStart();
    if (bound.config().nullIsOpen && term.nullsFirst != (isStart != term.descending)) {
      return RangeIndex.Best.UNKNOWN;
    }
    return (term.descending == first) == isStart
        ? RangeIndex.Best.NEAREST
        : RangeIndex.Best.FARTHEST;
  }

  @Override
  public int compare(PackedRow left, PackedRow right) {
    for (Term term : terms) {
      int order = compare(term, left, right);
      if (order != 0) {
        return order;
      }
    }
    for (int cell : tieCells) {
      int order = left.compareCell(cell, right);
      if (order != 0) {
        return order;
      }
    }
    return Long.compare(left.address(), right.address());
  }

  private int compare(Term term, PackedRow left, PackedRow right) {
    Object first = term.value.valueIn(left);
    Object second = term.value.valueIn(right);
    if (first == null || second == null) {
      return Boolean.compare(first != null, second != null) * (term.nullsFirst ? 1 : -1);
    }
    int rank = rankedCells.indexOf(term.value.cell());
    // Ranks are positive, and the cells of positive integers sort as the integers do.
    int order =
        rank < 0 ? term.value.kind().compare(first, second) : left.compareCell(width + rank, right);
    return term.descending ? -Integer.signum(order) : order;
  }

  @Override
  public String toString() {
    return terms + Arrays.toString(tieCells);
  }
}
