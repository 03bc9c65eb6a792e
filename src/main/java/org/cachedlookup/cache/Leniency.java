package org.cachedlookup.cache;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.cachedlookup.base.Messages;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.Times;
import org.jspecify.annotations.Nullable;

/** A difference that users seldom mean, and that often explains their misses. */
public enum Leniency {
  CASE("advice.case"),
  BLANKS("advice.blanks"),
  TIME_OF_DAY("advice.timeOfDay");

  private final String adviceKey;

  Leniency(String adviceKey) {
    this.adviceKey = adviceKey;
  }

  /** One line for each leniency that explains some of the sampled misses. */
  public static List<String> advice(List<Set<Leniency>> explanations) {
    List<String> lines = new ArrayList<>();
    for (Leniency leniency : values()) {
      long explained = explanations.stream().filter(each -> each.contains(leniency)).count();
      if (explained > 0) {
        lines.add(Messages.get(leniency.adviceKey, explained, explanations.size()));
      }
    }
    return lines;
  }

  /** Whether an equality key can miss for one of these reasons. */
  public static boolean mayExplain(Criterion equality) {
    Kind kind = equality.part().kind();
    return kind == Kind.TEXT || (kind.hasDate() && !equality.config().dateOnly);
  }

  /** The value with all three differences taken out. */
  static @Nullable Object loosen(Criterion equality, @Nullable Object value) {
    if (value == null || !mayExplain(equality)) {
      return value;
    }
    return value instanceof String
        ? ((String) value).strip().toLowerCase(Locale.ROOT)
        : Times.dateOf(Inexact.nearestTo(value));
  }

  /** Adds the differences between two values that are equal once loosened. */
  static void addBetween(
      Criterion equality, @Nullable Object key, @Nullable Object found, Set<Leniency> differences) {
    if (key == null || found == null || !mayExplain(equality)) {
      return;
    }
    if (!(key instanceof String)) {
      if (!key.equals(found)) {
        differences.add(TIME_OF_DAY);
      }
      return;
    }
    String asked = (String) equality.part().folded(key);
    String held = (String) equality.part().folded(found);
    if (!asked.strip().equals(held.strip())) {
      differences.add(CASE);
    }
    if (!asked.equalsIgnoreCase(held)) {
      differences.add(BLANKS);
    }
  }
}
