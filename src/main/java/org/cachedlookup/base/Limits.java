package org.cachedlookup.base;

/** The stated limits. Input past one is refused with a message that names it. */
public final class Limits {
  /** Characters or bytes in one key field. */
  public static final int KEY_LENGTH = 64 * 1024;

  /** Packed bytes in one reference row. */
  public static final int ROW_BYTES = 64 * 1024 * 1024;

  /** Output rows for one input row under {@code multiple} = {@code all}. */
  public static final int MATCHES = 1_000_000;

  /** Rows in one full cache. */
  public static final long ROWS = 2_000_000_000L;

  /** Rows of one equality key that a partial cache keeps together to search ranges in. */
  public static final int GROUP_ROWS = 20_000;

  /** Digits on either side of the decimal point of a number that is given as text. */
  public static final int DIGITS = 16_383;

  private Limits() {}
}
