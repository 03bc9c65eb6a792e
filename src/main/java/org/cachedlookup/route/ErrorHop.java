package org.cachedlookup.route;

import org.cachedlookup.stored.HostText;

/** A step's error handling, as the user set it up in the host. */
public final class ErrorHop {
  private final String step;
  private final long maxPercent;
  private final long minRows;

  /** The limits are 0 or less where there is none. */
  public ErrorHop(String step, long maxPercent, long minRows) {
    this.step = step;
    this.maxPercent = maxPercent;
    this.minRows = minRows;
  }

  String step() {
    return step;
  }

  /**
   * The hosts test the percentage when a row is rejected, and when one is read through them. This
   * is the second test, for errors that came before the minimum of rows was reached.
   */
  void checkRate(long rejected, long read) {
    if (maxPercent > 0 && read >= minRows && rejected * 100 > maxPercent * read) {
      throw HostText.failure("rows.rejected", rejected, read, maxPercent);
    }
  }
}
