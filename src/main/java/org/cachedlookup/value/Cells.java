package org.cachedlookup.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The packed form of each kind of value. It is part of the cache file format. */
public final class Cells {
  private Cells() {}

  public static void write(Kind kind, @Nullable Object value, Bytes out) {
    if (value == null) {
      out.putNull();
    } else if (kind == Kind.INTEGER) {
      out.putLong((Long) value);
    } else if (kind.isText()) {
      out.putText((String) value);
    } else {
      writeOther(kind, value, out);
    }
  }

  /** The two commonest kinds stand apart, in a method small enough to be inlined. */
  public static Object read(Kind kind, byte[] bytes, int start, int end) {
    if (kind == Kind.INTEGER) {
      return Bytes.longAt(bytes, start, end);
    }
    return kind.isText()
        ? new String(bytes, start, end - start, UTF_8)
        : readOther(kind, bytes, start, end);
  }

  private static void writeOther(Kind kind, Object value, Bytes out) {
    switch (kind) {
      case DECIMAL:
        writeDecimal((BigDecimal) value, out);
        break;
      case DOUBLE:
        out.putLong(Double.doubleToLongBits((Double) value));
        break;
      case BOOLEAN:
        out.putLong((Boolean) value ? 1 : 0);
        break;
      case DATE:
        out.putLong(((LocalDate) value).toEpochDay());
        break;
      case TIME:
        out.putLong(((LocalTime) value).toNanoOfDay());
        break;
      case TIMESTAMP:
        LocalDateTime local = (LocalDateTime) value;
        out.putPair(local.get(ChronoField.NANO_OF_SECOND), local.toEpochSecond(ZoneOffset.UTC));
        break;
      case INSTANT:
        Instant instant = (Instant) value;
        out.putPair(instant.getNano(), instant.getEpochSecond());
        break;
      case BINARY:
        out.putCell((byte[]) value);
        break;
      case GUID:
        out.putCell(bytesOf((UUID) value));
        break;
      case ADDRESS:
        out.putCell(((InetAddress) value).getAddress());
        break;
      default:
        throw new AssertionError(kind);
    }
  }

  private static Object readOther(Kind kind, byte[] bytes, int start, int end) {
    switch (kind) {
      case DOUBLE:
        return Double.longBitsToDouble(Bytes.longAt(bytes, start, end));
      case BOOLEAN:
        return bytes[start] != 0;
      case DATE:
        return LocalDate.ofEpochDay(Bytes.longAt(bytes, start, end));
      case TIME:
        return LocalTime.ofNanoOfDay(Bytes.longAt(bytes, start, end));
      case BINARY:
        return Arrays.copyOfRange(bytes, start, end);
      case GUID:
        return guidOf(Arrays.copyOfRange(bytes, start, end));
      case ADDRESS:
        return addressOf(Arrays.copyOfRange(bytes, start, end));
      default:
        return readPair(kind, bytes, start, end);
    }
  }

  private static void writeDecimal(BigDecimal value, Bytes out) {
    int zigzagScale = value.scale() << 1 ^ value.scale() >> 31;
    BigInteger unscaled = value.unscaledValue();
    if (unscaled.bitLength() < Long.SIZE) {
      out.putPair(zigzagScale, unscaled.longValue());
    } else {
      byte[] digits = unscaled.toByteArray();
      out.putVarint(Bytes.varintSize(zigzagScale) + digits.length + 1);
      out.putVarint(zigzagScale);
      out.putRaw(digits, 0, digits.length);
    }
  }

  private static Object readPair(Kind kind, byte[] bytes, int start, int end) {
    int first = Bytes.varintAt(bytes, start);
    int second = start + Bytes.varintSize(first);
    if (kind == Kind.DECIMAL) {
      int scale = first >>> 1 ^ -(first & 1);
      return end - second <= Long.BYTES
          ? BigDecimal.valueOf(Bytes.longAt(bytes, second, end), scale)
          : new BigDecimal(new BigInteger(bytes, second, end - second), scale);
    }
    long seconds = Bytes.longAt(bytes, second, end);
    return kind == Kind.INSTANT
        ? Instant.ofEpochSecond(seconds, first)
        : LocalDateTime.ofEpochSecond(seconds, first, ZoneOffset.UTC);
  }

  static byte[] bytesOf(UUID guid) {
    return ByteBuffer.allocate(16)
        .putLong(guid.getMostSignificantBits())
        .putLong(guid.getLeastSignificantBits())
        .array();
  }

  static UUID guidOf(byte[] bytes) {
    ByteBuffer words = ByteBuffer.wrap(bytes);
    return new UUID(words.getLong(), words.getLong());
  }

  static InetAddress addressOf(byte[] bytes) {
    try {
      return InetAddress.getByAddress(bytes);
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("An address has 4 or 16 bytes", e);
    }
  }
}
