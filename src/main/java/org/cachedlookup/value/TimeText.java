package org.cachedlookup.value;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Locale;

/**
 * Reads dates and times that start with the year, and so mean the same in every locale: ISO 8601,
 * SQL's and the hosts' own {@code yyyy/MM/dd HH:mm:ss.SSS}.
 */
final class TimeText {
  private final String text;
  private int at;

  private TimeText(String text) {
    this.text = text;
  }

  /**
   * A LocalTime, a LocalDateTime, or an Instant where the text has an offset.
   *
   * @throws DateTimeException when it is none of them
   */
  static Object parse(String text) {
    TimeText scanner = new TimeText(text);
    Object value =
        text.indexOf(':') == 1 || text.indexOf(':') == 2 ? scanner.time() : scanner.dateTime();
    if (scanner.at != text.length()) {
      throw new DateTimeException(text);
    }
    return value;
  }

  private Object dateTime() {
    int year = digits(4, 4);
    int least = skip("-/.") ? 1 : 2;
    int month = digits(least, 2);
    skip("-/.");
    LocalDate date = LocalDate.of(year, month, digits(least, 2));
    if (!skip(" Tt")) {
      return date.atStartOfDay();
    }
    LocalDateTime local = date.atTime(time());
    skip(" ");
    return at == text.length() ? local : local.toInstant(ZoneOffset.of(rest()));
  }

  private LocalTime time() {
    int hour = digits(1, 2);
    if (!skip(":")) {
      throw new DateTimeException(text);
    }
    int minute = digits(2, 2);
    int second = skip(":") ? digits(2, 2) : 0;
    int nanos = 0;
    if (skip(".,")) {
      int start = at;
      nanos = digits(1, 9);
      for (int place = at - start; place < 9; place++) {
        nanos *= 10;
      }
    }
    return LocalTime.of(hour, minute, second, nanos);
  }

  private String rest() {
    String rest = text.substring(at).toUpperCase(Locale.ROOT);
    at = text.length();
    return rest;
  }

  private boolean skip(String anyOf) {
    boolean found = at < text.length() && anyOf.indexOf(text.charAt(at)) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private int digits(int least, int most) {
    int start = at;
    int number = 0;
    while (at < text.length()
        && at - start < most
        && text.charAt(at) >= '0'
        && text.charAt(at) <= '9') {
      number = number * 10 + text.charAt(at++) - '0';
    }
    if (at - start < least) {
      throw new DateTimeException(text);
    }
    return number;
  }
}
