package org.cachedlookup.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.UUID;
import org.cachedlookup.settings.FieldType;

/** What a reference column holds. Each kind has one Java class, one packed form and one order. */
public enum Kind {
  /** String. */
  TEXT(FieldType.STRING),
  /** Long. */
  INTEGER(FieldType.INTEGER),
  /** BigDecimal. */
  DECIMAL(FieldType.BIG_NUMBER),
  /** Double. */
  DOUBLE(FieldType.NUMBER),
  /** Boolean. */
  BOOLEAN(FieldType.BOOLEAN),
  /** LocalDate. */
  DATE(FieldType.DATE),
  /** LocalTime. */
  TIME(FieldType.DATE),
  /** LocalDateTime: a timestamp without a zone. */
  TIMESTAMP(FieldType.TIMESTAMP),
  /** Instant: a timestamp with a zone, and the hosts' Date and Timestamp. */
  INSTANT(FieldType.TIMESTAMP),
  /** byte[]. */
  BINARY(FieldType.BINARY),
  /** UUID. */
  GUID(FieldType.STRING),
  /** InetAddress. */
  ADDRESS(FieldType.INTERNET_ADDRESS),
  /** String: the text of a value that only its database can compare, such as an enum. */
  OPAQUE(FieldType.STRING);

  private final FieldType fieldType;

  Kind(FieldType fieldType) {
    this.fieldType = fieldType;
  }

  public FieldType fieldType() {
    return fieldType;
  }

  /** The kind that holds a field's values, which must be of a cacheable type. */
  public static Kind of(FieldType type) {
    switch (type) {
      case STRING:
        return TEXT;
      case INTEGER:
        return INTEGER;
      case NUMBER:
        return DOUBLE;
      case BIG_NUMBER:
        return DECIMAL;
      case DATE:
      case TIMESTAMP:
        return INSTANT;
      case BOOLEAN:
        return BOOLEAN;
      case BINARY:
        return BINARY;
      case INTERNET_ADDRESS:
        return ADDRESS;
      default:
        throw new IllegalArgumentException(type.name());
    }
  }

  public boolean isText() {
    return this == TEXT || this == OPAQUE;
  }

  public boolean isNumber() {
    return this == INTEGER || this == DECIMAL || this == DOUBLE;
  }

  public boolean hasDate() {
    return this == DATE || this == TIMESTAMP || this == INSTANT;
  }

  /** Whether every database orders these values as {@link #compare} does. */
  public boolean hasOneOrder() {
    return !isText() && this != GUID;
  }

  /** Text is in code point order. */
  public int compare(Object left, Object right) {
    switch (this) {
      case TEXT:
      case OPAQUE:
        return Arrays.compareUnsigned(
            ((String) left).getBytes(UTF_8), ((String) right).getBytes(UTF_8));
      case INTEGER:
        return ((Long) left).compareTo((Long) right);
      case DECIMAL:
        return ((BigDecimal) left).compareTo((BigDecimal) right);
      // Adding zero turns -0.0 into 0.0.
      case DOUBLE:
        return Double.compare((Double) left + 0.0, (Double) right + 0.0);
      case BOOLEAN:
        return ((Boolean) left).compareTo((Boolean) right);
      case DATE:
        return ((LocalDate) left).compareTo((LocalDate) right);
      case TIME:
        return ((LocalTime) left).compareTo((LocalTime) right);
      case TIMESTAMP:
        return ((LocalDateTime) left).compareTo((LocalDateTime) right);
      case INSTANT:
        return ((Instant) left).compareTo((Instant) right);
      case BINARY:
        return Arrays.compareUnsigned((byte[]) left, (byte[]) right);
      case GUID:
        return left.toString().compareTo(right.toString());
      case ADDRESS:
        byte[] first = ((InetAddress) left).getAddress();
        byte[] second = ((InetAddress) right).getAddress();
        return first.length == second.length
            ? Arrays.compareUnsigned(first, second)
            : first.length - second.length;
    }
    throw new AssertionError(this);
  }

  /**
   * A number that never falls as the value rises. Close values may share one, so an index on it
   * finds candidates, which are then compared exactly.
   */
  public long rank(Object value) {
    switch (this) {
      case TEXT:
      case OPAQUE:
        return rankOfPrefix(((String) value).getBytes(UTF_8), 0);
      case INTEGER:
        return (Long) value;
      case DECIMAL:
      case DOUBLE:
        long bits = Double.doubleToLongBits(((Number) value).doubleValue() + 0.0);
        return bits ^ (bits >> 63 >>> 1);
      case BOOLEAN:
        return (Boolean) value ? 1 : 0;
      case DATE:
        return ((LocalDate) value).toEpochDay();
      case TIME:
        return ((LocalTime) value).toNanoOfDay();
      case TIMESTAMP:
        return micros(((LocalDateTime) value).toInstant(ZoneOffset.UTC));
      case INSTANT:
        return micros((Instant) value);
      case BINARY:
        return rankOfPrefix((byte[]) value, 0);
      case GUID:
        return ((UUID) value).getMostSignificantBits() ^ Long.MIN_VALUE;
      case ADDRESS:
        byte[] address = ((InetAddress) value).getAddress();
        return address.length == 4
            ? rankOfPrefix(address, 4)
            : Math.max(rankOfPrefix(address, 0), Long.MIN_VALUE + (1L << 32));
    }
    throw new AssertionError(this);
  }

  private static long rankOfPrefix(byte[] bytes, int leadingZeros) {
    long prefix = 0;
    for (int i = 0; i < 8 - leadingZeros; i++) {
      prefix = prefix << 8 | (i < bytes.length ? bytes[i] & 0xFF : 0);
    }
    return prefix ^ Long.MIN_VALUE;
  }

  private static long micros(Instant instant) {
    long seconds = instant.getEpochSecond();
    if (Math.abs(seconds) >= Long.MAX_VALUE / 1_000_000) {
      return seconds < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
    return seconds * 1_000_000 + instant.getNano() / 1000;
  }
}
