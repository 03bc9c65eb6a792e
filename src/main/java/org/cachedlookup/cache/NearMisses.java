package org.cachedlookup.cache;

import static java.util.stream.Collectors.toList;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Progress;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.Group;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.source.Ask;
import org.cachedlookup.source.Fetcher;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Cells;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.Times;
import org.jspecify.annotations.Nullable;

/** Finds out which of a sample of misses nearly matched. */
final class NearMisses {
  /** Enough to find some of a sample's near matches, and a small part of the time of a load. */
  private static final int MOST_SCANNED_ROWS = 200_000;

  private static final int SPELLINGS = 5;
  private static final Pattern WORD_START = Pattern.compile("\\b\\p{Ll}");

  private NearMisses() {}

  private static List<Set<Leniency>> nothingYet(List<@Nullable Object[]> misses) {
    return misses.stream()
        .<Set<Leniency>>map(miss -> EnumSet.noneOf(Leniency.class))
        .collect(toList());
  }

  static List<Set<Leniency>> byScanning(
      MatchPlan plan, Table table, List<@Nullable Object[]> misses, Progress progress) {
    List<Set<Leniency>> explanations = nothingYet(misses);
    Map<PackedKey, List<Integer>> byLooseKey = new HashMap<>();
    Bytes loose = new Bytes();
    for (int i = 0; i < misses.size(); i++) {
      @Nullable Object[] key = misses.get(i);
      byLooseKey
          .computeIfAbsent(
              looseKey(plan, each -> key[each.number()], loose), unused -> new ArrayList<>())
          .add(i);
    }
    RowStore.Cursor cursor = table.rows().cursor(progress);
    PackedRow row = cursor.row();
    for (int seen = 0; seen < MOST_SCANNED_ROWS && cursor.next(); seen++) {
      for (int miss :
          byLooseKey.getOrDefault(
              looseKey(plan, each -> each.part().valueIn(row), loose), List.of())) {
        addDifferences(plan, misses.get(miss), row, explanations.get(miss));
      }
    }
    return explanations;
  }

  private static PackedKey looseKey(
      MatchPlan plan, Function<Criterion, @Nullable Object> values, Bytes out) {
    out.clear();
    for (Criterion equality : plan.equalities()) {
      Object value = Leniency.loosen(equality, values.apply(equality));
      if (value instanceof LocalDate) {
        Cells.write(Kind.DATE, value, out);
      } else {
        equality.part().write(value == null ? null : Inexact.nearestTo(value), out);
      }
    }
    return new PackedKey(out);
  }

  private static void addDifferences(
      MatchPlan plan, @Nullable Object[] key, PackedRow row, Set<Leniency> differences) {
    if (differences.isEmpty()) {
      plan.equalities()
          .forEach(
              each ->
                  Leniency.addBetween(
                      each, key[each.number()], each.part().valueIn(row), differences));
    }
  }

  /** Without a table to scan, asks once for the likeliest other spellings of the misses. */
  static List<Set<Leniency>> byAsking(
      MatchPlan plan, Fetcher fetcher, List<@Nullable Object[]> misses) {
    List<Set<Leniency>> explanations = nothingYet(misses);
    Map<Ask, Integer> asks = new LinkedHashMap<>();
    for (int i = 0; i < misses.size(); i++) {
      Set<List<@Nullable Object>> tried = new HashSet<>(Set.of(Arrays.asList(misses.get(i))));
      for (int spelling = 0; spelling <= SPELLINGS; spelling++) {
        @Nullable Object[] key = misses.get(i).clone();
        for (Criterion equality : plan.equalities()) {
          key[equality.number()] = respell(equality, key[equality.number()], spelling);
        }
        if (plan.criteria().stream().noneMatch(each -> each.rulesOut(key[each.number()]))
            && tried.add(Arrays.asList(key))) {
          asks.put(new Ask(key, true), i);
        }
      }
    }
    try {
      if (fetcher.mayFailHarmlessly()) {
        fetcher.fetchOnce(new ArrayList<>(asks.keySet()));
      }
    } catch (SQLException | LookupException | Fetcher.BatchTooLarge e) {
      // Every row has its answer already, and advice is not worth failing the run for.
      return explanations;
    }
    PackedRow row = plan.newRow();
    asks.forEach(
        (ask, miss) -> {
          Group found = ask.answer();
          if (found != null && found.size() > 0) {
            found.open(0, row);
            addDifferences(plan, misses.get(miss), row, explanations.get(miss));
          }
        });
    return explanations;
  }

  private static @Nullable Object respell(
      Criterion equality, @Nullable Object value, int spelling) {
    if (value == null || !Leniency.mayExplain(equality)) {
      return value;
    } else if (!(value instanceof String)) {
      return Conversion.to(equality.part().kind(), Times.dateOf(Inexact.nearestTo(value)));
    }
    String bare = ((String) value).strip();
    String lower = bare.toLowerCase(Locale.ROOT);
    Function<MatchResult, String> capital = letter -> letter.group().toUpperCase(Locale.ROOT);
    switch (spelling) {
      case 0:
        return bare;
      case 1:
        return bare + " ";
      case 2:
        return lower;
      case 3:
        return bare.toUpperCase(Locale.ROOT);
      case 4:
        return WORD_START.matcher(lower).replaceFirst(capital);
      default:
        return WORD_START.matcher(lower).replaceAll(capital);
    }
  }
}
