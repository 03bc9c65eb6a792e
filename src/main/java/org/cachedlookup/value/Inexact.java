package org.cachedlookup.value;

import org.jspecify.annotations.Nullable;

/**
 * A key that no value of its column can equal, such as 1.6 for an integer. It still has a place in
 * the column's order: just beside its nearest value.
 */
public final class Inexact {
  private final Object nearest;
  private final int side;

  private Inexact(Object nearest, int side) {
    this.nearest = nearest;
    this.side = side;
  }

  /** {@code nearest} itself when {@code side} is 0. */
  public static Object beside(Object nearest, int side) {
    return side == 0 ? nearest : new Inexact(nearest, Integer.signum(side));
  }

  /** The value itself, unless it is inexact. */
  public static Object nearestTo(Object value) {
    return value instanceof Inexact ? ((Inexact) value).nearest : value;
  }

  /** 1 when the key is above its nearest value, -1 when below, and 0 when it is exact. */
  public static int sideOf(@Nullable Object value) {
    return value instanceof Inexact ? ((Inexact) value).side : 0;
  }
}
