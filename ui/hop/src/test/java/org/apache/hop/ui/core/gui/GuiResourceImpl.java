package org.apache.hop.ui.core.gui;

import org.apache.hop.ui.hopgui.ISingletonProvider;

/** Hop's GUI loads this class by name, and the jar that has it is not on Maven Central. */
public class GuiResourceImpl implements ISingletonProvider {
  private static GuiResource instance;

  @Override
  public Object getInstanceInternal() {
    if (instance == null) {
      instance = new GuiResource();
    }
    return instance;
  }
}
