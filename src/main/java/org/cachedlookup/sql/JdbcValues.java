package org.cachedlookup.sql;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.UUID;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.Times;
import org.jspecify.annotations.Nullable;

/** Values to and from JDBC. */
final class JdbcValues {
  private JdbcValues() {}

  static @Nullable Object read(SqlColumn column, ResultSet results, int position, boolean javaTime)
      throws SQLException {
    switch (column.kind()) {
      case DECIMAL:
        return results.getBigDecimal(position);
      case DOUBLE:
        double number =
            column.jdbcType() == Types.REAL
                ? Double.parseDouble(Float.toString(results.getFloat(position)))
                : results.getDouble(position);
        return results.wasNull() ? null : number;
      case BOOLEAN:
        boolean flag = results.getBoolean(position);
        return results.wasNull() ? null : flag;
      case BINARY:
        return results.getBytes(position);
      case DATE:
      case TIME:
      case TIMESTAMP:
      case INSTANT:
        return javaTime
            ? readTime(column.kind(), results, position)
            : readThroughUtc(column.kind(), results, position);
      default:
        String text = results.getString(position);
        return text == null ? null : Conversion.to(column.kind(), text);
    }
  }

  private static @Nullable Object readTime(Kind kind, ResultSet results, int position)
      throws SQLException {
    if (kind == Kind.INSTANT) {
      OffsetDateTime time = results.getObject(position, OffsetDateTime.class);
      return time == null ? null : time.toInstant();
    }
    Class<?> type =
        kind == Kind.DATE
            ? LocalDate.class
            : kind == Kind.TIME ? LocalTime.class : LocalDateTime.class;
    return results.getObject(position, type);
  }

  /** In the JVM's own zone, 02:30 and 03:30 are one instant on the night that clocks go forward. */
  private static @Nullable Object readThroughUtc(Kind kind, ResultSet results, int position)
      throws SQLException {
    Calendar utc = utc();
    Timestamp time = results.getTimestamp(position, utc);
    if (time == null || kind == Kind.INSTANT) {
      return time == null ? null : time.toInstant();
    }
    utc.setTime(time);
    LocalDateTime local =
        LocalDateTime.of(
            utc.get(Calendar.YEAR),
            utc.get(Calendar.MONTH) + 1,
            utc.get(Calendar.DAY_OF_MONTH),
            utc.get(Calendar.HOUR_OF_DAY),
            utc.get(Calendar.MINUTE),
            utc.get(Calendar.SECOND),
            time.getNanos());
    return Inexact.nearestTo(Conversion.to(kind, local));
  }

  static void bind(PreparedStatement statement, int position, Object value, boolean javaTime)
      throws SQLException {
    if (value instanceof Long) {
      statement.setLong(position, (Long) value);
    } else if (value instanceof String || value instanceof UUID) {
      statement.setString(position, value.toString());
    } else if (value instanceof BigDecimal) {
      // Some drivers misread a negative scale.
      BigDecimal number = (BigDecimal) value;
      statement.setBigDecimal(position, number.setScale(Math.max(0, number.scale())));
    } else if (value instanceof Temporal && !javaTime) {
      bindThroughUtc(statement, position, value);
    } else {
      statement.setObject(
          position, value instanceof Instant ? ((Instant) value).atOffset(ZoneOffset.UTC) : value);
    }
  }

  private static void bindThroughUtc(PreparedStatement statement, int position, Object value)
      throws SQLException {
    if (value instanceof Instant) {
      statement.setTimestamp(position, Timestamp.from((Instant) value));
      return;
    }
    LocalDateTime local = Times.localOf(value);
    Calendar utc = utc();
    utc.clear();
    utc.set(
        local.getYear(),
        local.getMonthValue() - 1,
        local.getDayOfMonth(),
        local.getHour(),
        local.getMinute(),
        local.getSecond());
    long millis = utc.getTimeInMillis();
    if (value instanceof LocalDate) {
      statement.setDate(position, new java.sql.Date(millis), utc);
    } else if (value instanceof LocalTime) {
      statement.setTime(position, new Time(millis + local.get(ChronoField.MILLI_OF_SECOND)), utc);
    } else {
      Timestamp time = new Timestamp(millis);
      time.setNanos(local.get(ChronoField.NANO_OF_SECOND));
      statement.setTimestamp(position, time, utc);
    }
  }

  private static Calendar utc() {
    return new GregorianCalendar(TimeZone.getTimeZone(ZoneOffset.UTC), Locale.ROOT);
  }
}
