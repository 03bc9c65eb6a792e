package org.cachedlookup.stored;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The steps and enabled hops of one transformation. Steps go by name. */
public interface Canvas {
  List<String> steps();

  /** The steps that send rows to this one, those on other servers included. */
  List<String> previous(String step);

  /** The steps that this one sends rows to, those on other servers included. */
  List<String> next(String step);

  /** The step's plugin id; empty for a step on another server. */
  String type(String step);

  /** The settings of a lookup or a writer; null for any other step. */
  @Nullable Settings settings(String step);

  /** The design-time layout on a hop, or empty when the host cannot tell. May ask a database. */
  List<Field> fields(String from, String to);

  /** Whether hops lead from one step to another, over any steps between. */
  default boolean feeds(String from, String to) {
    return upstream(to).contains(from);
  }

  /** Every step whose rows can reach this one. */
  default Set<String> upstream(String step) {
    Set<String> found = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Deque<String> waiting = new ArrayDeque<>(previous(step));
    while (!waiting.isEmpty()) {
      String next = waiting.pop();
      if (found.add(next)) {
        waiting.addAll(previous(next));
      }
    }
    return found;
  }
}
