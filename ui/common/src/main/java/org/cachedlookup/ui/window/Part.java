package org.cachedlookup.ui.window;

import java.util.List;
import java.util.function.BiConsumer;
import org.cachedlookup.settings.Problem;

/** Something on a page that follows the draft. */
public interface Part {
  /** Shows the draft as it is now, and those of the problems that lie here. */
  void refresh(List<Problem> problems);

  /** Whether the problem lies here, and this part is shown. */
  default boolean holds(Problem problem) {
    return false;
  }

  default void focusOn(Problem problem) {}

  /** Hands the draft what the user is still typing. */
  default void commit() {}

  /** Adds what the Help window says about this part: a title and a text for each entry. */
  default void describe(BiConsumer<String, String> entries) {}
}
