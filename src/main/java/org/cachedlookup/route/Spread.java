package org.cachedlookup.route;

/** How one step's copies are laid out, and how it hands its rows to the copies of another. */
public final class Spread {
  private final int copies;
  private final boolean distributes;
  private final boolean picksCopy;
  private final boolean partitioned;
  private final boolean mirrored;

  /**
   * @param picksCopy whether the step chooses a copy by itself, whatever it says about copying, as
   *     a step does on an error hop or a declared target hop
   */
  public Spread(
      int copies, boolean distributes, boolean picksCopy, boolean partitioned, boolean mirrored) {
    this.copies = copies;
    this.distributes = distributes;
    this.picksCopy = picksCopy;
    this.partitioned = partitioned;
    this.mirrored = mirrored;
  }

  /** Whether every copy of {@code to} gets every row. Equal numbers of copies are paired off. */
  public static boolean isRepeated(Spread from, Spread to) {
    if (to.copies == 1 || from.picksCopy) {
      return to.copies == 1;
    }
    if (to.partitioned) {
      return to.mirrored && !from.partitioned;
    }
    return !from.distributes && (from.copies != to.copies || from.partitioned);
  }
}
