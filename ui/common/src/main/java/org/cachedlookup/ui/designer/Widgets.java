package org.cachedlookup.ui.designer;

import java.util.List;
import org.cachedlookup.design.Sample;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/**
 * The host's own widgets. Each input is a composite around one SWT control, which the dialogs find
 * and drive themselves. Called on the UI thread.
 */
public interface Widgets {
  /** The prefix of the bundle's words for a step, a transformation and a job. */
  String vocabulary();

  /** Gives a control the user's colours and fonts. */
  void style(Control control);

  /** The gap between neighbouring controls, in pixels. */
  int margin();

  /** The step's icon. Like all images here, it belongs to the host. */
  Image stepImage();

  Image errorImage();

  /** Holds a variable-aware {@link Text}. */
  Composite text(Composite parent, int style);

  /** Holds a variable-aware {@link CCombo}. */
  Composite combo(Composite parent);

  /** Holds a {@link StyledText} that highlights SQL. */
  Composite sql(Composite parent);

  /** Holds a {@link CCombo} of the database connections, with the host's buttons for them. */
  Composite connectionLine(Composite parent);

  Grid grid(Composite parent, List<GridColumn> columns, Runnable onEdit);

  /** Lets the user pick from a list that can be filtered. Gives the position, or -1. */
  int pick(Shell parent, String title, String prompt, String[] choices);

  void showRows(Shell parent, String title, String message, Sample sample);

  /** Where the window of that title was when it last closed, or null. */
  @Nullable Rectangle rememberedBounds(String title);

  void rememberBounds(String title, Rectangle bounds);
}
