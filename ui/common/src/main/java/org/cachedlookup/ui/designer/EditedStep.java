package org.cachedlookup.ui.designer;

import java.util.function.BooleanSupplier;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Canvas;

/** The step that a dialog edits, in its transformation or pipeline. */
public interface EditedStep {
  String transformationName();

  String name();

  Form form();

  Settings settings();

  /** Stores the settings, and marks the step changed. */
  void change(Settings settings);

  Canvas canvas();

  /** Variables, connections and files, for work that ends once {@code stopped} is true. */
  Environment environment(BooleanSupplier stopped);
}
