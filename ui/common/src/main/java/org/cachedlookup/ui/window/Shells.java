package org.cachedlookup.ui.window;

import java.util.stream.Stream;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Places and opens windows. */
public final class Shells {
  private Shells() {}

  /** Runs the event loop until the shell is closed. */
  public static void openModal(Shell shell) {
    Display display = shell.getDisplay();
    // SWT 3.115 on GTK hands the focus of a combo that is being disposed back to that combo, which
    // throws unless it is disabled.
    shell.addDisposeListener(
        event -> Stream.of(shell.getChildren()).forEach(child -> child.setEnabled(false)));
    shell.open();
    while (!shell.isDisposed()) {
      if (!display.readAndDispatch()) {
        display.sleep();
      }
    }
  }

  /** Sizes a shell to fit the screen, and centres it there. */
  public static void place(Shell shell, int width, int height) {
    keepOnScreen(shell, centred(shell, width, height));
  }

  public static Rectangle centred(Shell shell, int width, int tallest) {
    Rectangle screen = shell.getParent().getMonitor().getClientArea();
    // Not every desktop tells of its task bar.
    int height = Math.min(tallest, screen.height * 19 / 20);
    return new Rectangle(
        screen.x + (screen.width - width) / 2,
        screen.y + (screen.height - height) / 3,
        width,
        height);
  }

  static void keepOnScreen(Shell shell, Rectangle wanted) {
    Rectangle screen = shell.getParent().getMonitor().getClientArea();
    int width = Math.min(wanted.width, screen.width);
    int height = Math.min(wanted.height, screen.height);
    shell.setBounds(
        Math.max(screen.x, Math.min(wanted.x, screen.x + screen.width - width)),
        Math.max(screen.y, Math.min(wanted.y, screen.y + screen.height - height)),
        width,
        height);
  }
}
