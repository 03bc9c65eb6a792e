package org.cachedlookup.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.net.InetAddress;

/** Conversions between the kinds of number. */
final class Numbers {
  private static final BigDecimal LEAST_LONG = BigDecimal.valueOf(Long.MIN_VALUE);
  private static final BigDecimal GREATEST_LONG = BigDecimal.valueOf(Long.MAX_VALUE);

  /** Stands for infinity among decimals; no database holds a larger one. */
  private static final BigDecimal BEYOND = BigDecimal.ONE.scaleByPowerOfTen(200_000);

  private Numbers() {}

  /** The number as {@code kind}, or an {@link Inexact}. */
  static Object convert(Object value, Kind kind) {
    if (value instanceof Double && !Double.isFinite((Double) value)) {
      int side = (Double) value < 0 ? -1 : 1;
      BigDecimal beyond = side < 0 ? BEYOND.negate() : BEYOND;
      return kind == Kind.DOUBLE
          ? value
          : Inexact.beside(Inexact.nearestTo(convert(beyond, kind)), side);
    }
    BigDecimal exact = decimalOf(value);
    switch (kind) {
      case INTEGER:
        long floor =
            exact.max(LEAST_LONG).min(GREATEST_LONG).setScale(0, RoundingMode.FLOOR).longValue();
        return Inexact.beside(floor, exact.compareTo(BigDecimal.valueOf(floor)));
      case DOUBLE:
        double nearest =
            Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, exact.doubleValue()));
        int side = exact.compareTo(decimalOf(nearest));
        return Inexact.beside(
            nearest, side == 0 || exact.compareTo(new BigDecimal(nearest)) == 0 ? 0 : side);
      case BOOLEAN:
        boolean positive = exact.signum() > 0;
        return Inexact.beside(
            positive, exact.compareTo(positive ? BigDecimal.ONE : BigDecimal.ZERO));
      default:
        return exact;
    }
  }

  /** A double counts as the decimal that it prints as, so that 0.1 equals 0.10. */
  static BigDecimal decimalOf(Object value) {
    if (value instanceof BigDecimal) {
      return (BigDecimal) value;
    } else if (value instanceof Double) {
      double number = (Double) value;
      // Before Java 19 some whole doubles print with wrong last digits.
      return number == Math.rint(number) && Math.abs(number) < 0x1p63
          ? BigDecimal.valueOf((long) number)
          : BigDecimal.valueOf(number);
    } else if (value instanceof Boolean) {
      return (Boolean) value ? BigDecimal.ONE : BigDecimal.ZERO;
    } else if (value instanceof InetAddress) {
      return new BigDecimal(new BigInteger(1, ((InetAddress) value).getAddress()));
    }
    return BigDecimal.valueOf(((Number) value).longValue());
  }
}
