package org.cachedlookup.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.Date;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cachedlookup.base.Limits;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.SettingsReader;
import org.jspecify.annotations.Nullable;

/** Values as text and back, the same in every locale and whatever a field's display mask. */
public final class ValueText {
  private static final int SHOWN_LENGTH = 200;
  private static final Pattern GUID_TEXT =
      Pattern.compile(
          "\\{?(\\p{XDigit}{8})-?(\\p{XDigit}{4})-?(\\p{XDigit}{4})-?(\\p{XDigit}{4})-?(\\p{XDigit}{12})}?");
  private static final Pattern IPV4 = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}");

  private ValueText() {}

  public static String of(Object value) {
    if (value instanceof String || value instanceof Long || value instanceof UUID) {
      return value.toString();
    } else if (value instanceof BigDecimal) {
      return ((BigDecimal) value).toPlainString();
    } else if (value instanceof Double) {
      return Double.isFinite((Double) value)
          ? Numbers.decimalOf(value).stripTrailingZeros().toPlainString()
          : value.toString();
    } else if (value instanceof Boolean) {
      return (Boolean) value ? "Y" : "N";
    } else if (value instanceof byte[]) {
      return new String((byte[]) value, UTF_8);
    } else if (value instanceof InetAddress) {
      return ((InetAddress) value).getHostAddress();
    } else if (value instanceof LocalTime) {
      return DateTimeFormatter.ISO_LOCAL_TIME.format((LocalTime) value);
    } else if (value instanceof Date || value instanceof Temporal) {
      LocalDateTime local = Times.localOf(value);
      return local.toLocalTime().equals(LocalTime.MIDNIGHT)
          ? local.toLocalDate().toString()
          : local.toLocalDate() + " " + of(local.toLocalTime());
    }
    return value.toString();
  }

  /** A value for a message: on one line, of bounded length, and with its blanks visible. */
  public static String shown(@Nullable Object value) {
    if (value == null) {
      return "NULL";
    }
    boolean binary = value instanceof byte[];
    String text = binary ? "0x" + hex((byte[]) value) : of(value);
    String cut = text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    return value instanceof String ? '"' + oneLine(cut) + '"' : cut;
  }

  /** Escapes what would let a user's text pass for further lines of the log. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        line.append('\\').append(c);
      } else if (Character.isISOControl(c) || c == '\u2028' || c == '\u2029') {
        line.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        line.append(c);
      }
    }
    return line.toString();
  }

  public static String hex(byte[] bytes) {
    StringBuilder hex = new StringBuilder();
    for (byte each : bytes) {
      hex.append(Character.forDigit(each >> 4 & 15, 16)).append(Character.forDigit(each & 15, 16));
    }
    return hex.toString();
  }

  /** A value of {@code kind}'s family, which may need converting further. */
  static Object parse(String text, Kind kind) {
    String bare = text.strip();
    try {
      if (kind.isNumber()) {
        return number(bare);
      } else if (kind == Kind.BOOLEAN) {
        Boolean flag = SettingsReader.parseFlag(bare);
        return flag == null ? number(bare) : flag;
      } else if (kind == Kind.GUID) {
        return guid(bare);
      } else if (kind == Kind.ADDRESS) {
        return address(bare);
      }
      Object time = TimeText.parse(bare);
      if (time instanceof LocalTime && kind != Kind.TIME) {
        throw new DateTimeException(text);
      }
      return time;
    } catch (IllegalArgumentException | DateTimeException | UnknownHostException e) {
      throw new RowException(
          RowException.Code.BAD_VALUE,
          Messages.get("value.doesNotParse", shown(text), expected(kind)));
    }
  }

  private static String expected(Kind kind) {
    if (kind.isNumber()) {
      return Messages.get("value.aNumber");
    } else if (kind.hasDate()) {
      return Messages.get("value.aDate");
    }
    switch (kind) {
      case TIME:
        return Messages.get("value.aTime");
      case BOOLEAN:
        return Messages.get("value.aBoolean");
      case GUID:
        return Messages.get("value.aGuid");
      default:
        return Messages.get("value.anAddress");
    }
  }

  private static BigDecimal number(String text) {
    if (text.length() > 2 * Limits.DIGITS) {
      throw new NumberFormatException(text);
    }
    BigDecimal number = new BigDecimal(text);
    if (number.scale() > Limits.DIGITS || number.scale() < -Limits.DIGITS) {
      throw new NumberFormatException(text);
    }
    return number;
  }

  private static UUID guid(String text) {
    Matcher parts = GUID_TEXT.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException(text);
    }
    return UUID.fromString(parts.replaceFirst("$1-$2-$3-$4-$5"));
  }

  /** Only literals: in brackets the JDK never asks a name server. */
  private static InetAddress address(String text) throws UnknownHostException {
    return InetAddress.getByName(
        "[" + (IPV4.matcher(text).matches() ? "::ffff:" + text : text) + "]");
  }
}
