package org.cachedlookup.ui.window;

import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Surroundings;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;

/** One open dialog, as its pages see it. */
public interface Editing {
  Shell shell();

  Widgets widgets();

  Texts texts();

  Look look();

  Draft draft();

  Surroundings surroundings();

  Tasks tasks();

  /** Adds a tab. */
  Page page(String key);

  /** A push button whose action sees all that has been typed, and whose effects show at once. */
  Button button(Composite parent, String key, Runnable action);

  /** Says how an action went, until the next edit. */
  void report(String message);

  void reportFailure(String message);

  /** Brings the controls in line with the draft, once the user pauses. */
  void refreshSoon();
}
