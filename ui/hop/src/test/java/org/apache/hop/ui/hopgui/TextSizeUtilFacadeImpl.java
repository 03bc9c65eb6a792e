package org.apache.hop.ui.hopgui;

import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;

/** Hop's GUI loads this class by name, and the jar that has it is not on Maven Central. */
public class TextSizeUtilFacadeImpl extends TextSizeUtilFacade {
  @Override
  Point textExtentInternal(String text) {
    GC gc = new GC(Display.getCurrent());
    Point extent = gc.textExtent(text);
    gc.dispose();
    return extent;
  }
}
