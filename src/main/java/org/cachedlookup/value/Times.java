package org.cachedlookup.value;

import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Date;

/**
 * Conversions between the kinds of time. A time without a zone is in the JVM's zone, as it is for
 * the hosts and for JDBC.
 */
public final class Times {
  /**
   * Before this year {@code java.time} and {@link Date} disagree on zone offsets and, earlier
   * still, on the calendar. A user's 0001-01-01 has to stay that day.
   */
  private static final int MODERN_YEAR = 1920;

  private static final Instant MODERN =
      LocalDate.of(MODERN_YEAR, 1, 1).atStartOfDay().toInstant(ZoneOffset.UTC);
  private static final Instant ANCIENT = Instant.parse("0000-12-28T00:00:00Z");

  /** What PostgreSQL's driver gives for {@code infinity}, and about the last that a Date holds. */
  private static final long LAST_MILLI = 9223372036825200000L;

  private static final Instant LAST = Instant.ofEpochMilli(LAST_MILLI);
  private static final Instant FIRST = Instant.ofEpochMilli(-LAST_MILLI);

  private Times() {}

  /** The time as {@code kind}, or an {@link Inexact}. */
  static Object convert(Object value, Kind kind) {
    if (kind == Kind.INSTANT) {
      return instantOf(value);
    }
    LocalDateTime local = localOf(value);
    if (kind == Kind.DATE) {
      return Inexact.beside(local.toLocalDate(), startsDay(local, value) ? 0 : 1);
    }
    return kind == Kind.TIME ? local.toLocalTime() : local;
  }

  /** Where clocks skip midnight, as in Santiago or Cairo, a host's date for that day is 01:00. */
  private static boolean startsDay(LocalDateTime local, Object value) {
    return local.toLocalTime().equals(LocalTime.MIDNIGHT)
        || (local.getHour() <= 1
            && !(value instanceof LocalDateTime)
            && instantOf(value).equals(instantOf(local.toLocalDate())));
  }

  public static LocalDate dateOf(Object value) {
    return value instanceof LocalDate ? (LocalDate) value : localOf(value).toLocalDate();
  }

  public static LocalDateTime localOf(Object value) {
    if (value instanceof LocalDateTime) {
      return (LocalDateTime) value;
    } else if (value instanceof LocalDate) {
      return ((LocalDate) value).atStartOfDay();
    } else if (value instanceof LocalTime) {
      return LocalDate.EPOCH.atTime((LocalTime) value);
    }
    Instant instant = instantOf(value);
    if (!instant.isBefore(LAST) || !instant.isAfter(FIRST)) {
      return instant.getEpochSecond() > 0 ? LocalDateTime.MAX : LocalDateTime.MIN;
    }
    return instant.isBefore(MODERN) && instant.isAfter(ANCIENT)
        ? Timestamp.from(instant).toLocalDateTime()
        : LocalDateTime.ofInstant(instant, ZoneId.systemDefault());
  }

  static Instant instantOf(Object value) {
    if (value instanceof Instant) {
      return (Instant) value;
    } else if (value instanceof Timestamp) {
      return ((Timestamp) value).toInstant();
    } else if (value instanceof Date) {
      // java.sql.Date refuses toInstant.
      return Instant.ofEpochMilli(((Date) value).getTime());
    }
    LocalDateTime local = localOf(value);
    return local.getYear() < MODERN_YEAR && local.getYear() > 0
        ? Timestamp.valueOf(local).toInstant()
        : local.atZone(ZoneId.systemDefault()).withLaterOffsetAtOverlap().toInstant();
  }

  static Date toHostDate(Object value) {
    return new Date(representable(value).toEpochMilli());
  }

  static Timestamp toHostTimestamp(Object value) {
    return Timestamp.from(representable(value));
  }

  private static Instant representable(Object value) {
    Instant instant = instantOf(value);
    return instant.isAfter(LAST) ? LAST : instant.isBefore(FIRST) ? FIRST : instant;
  }
}
