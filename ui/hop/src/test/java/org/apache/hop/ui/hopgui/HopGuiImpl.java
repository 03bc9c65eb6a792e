package org.apache.hop.ui.hopgui;

/** Hop's GUI loads this class by name, and the jar that has it is not on Maven Central. */
public class HopGuiImpl implements ISingletonProvider {
  private static HopGui instance;

  @Override
  public Object getInstanceInternal() {
    if (instance == null) {
      instance = new HopGui();
    }
    return instance;
  }
}
