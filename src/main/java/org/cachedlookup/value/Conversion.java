package org.cachedlookup.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.UUID;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.FieldType;

/** Turns a host's values into a column's kind, and a column's values into a host's types. */
public final class Conversion {
  private Conversion() {}

  /** Whether values of one kind can mean anything in the other. */
  public static boolean isPossible(Kind from, Kind to) {
    return from == to
        || from.isText()
        || to.isText()
        || ((isCountable(from) || from == Kind.ADDRESS) && isCountable(to))
        || (isTime(from) && isTime(to))
        || (from == Kind.GUID && to == Kind.BINARY)
        || (from == Kind.BINARY && to == Kind.GUID);
  }

  private static boolean isCountable(Kind kind) {
    return kind.isNumber() || kind == Kind.BOOLEAN;
  }

  private static boolean isTime(Kind kind) {
    return kind.hasDate() || kind == Kind.TIME;
  }

  /**
   * The value as {@code kind} without loss, or else an {@link Inexact}.
   *
   * @throws RowException for text that does not parse
   */
  public static Object to(Kind kind, Object value) {
    if ((kind == Kind.INTEGER && value instanceof Long)
        || (kind.isText() && value instanceof String)) {
      return value;
    }
    return convert(kind, value);
  }

  private static Object convert(Kind kind, Object value) {
    if (kind.isText()) {
      return textOf(value);
    } else if (kind == Kind.BINARY) {
      return value instanceof String
          ? ((String) value).getBytes(UTF_8)
          : value instanceof UUID ? Cells.bytesOf((UUID) value) : value;
    }
    Object typed = value instanceof String ? ValueText.parse((String) value, kind) : value;
    if (isCountable(kind)) {
      return kind == Kind.DOUBLE && typed instanceof Double ? typed : Numbers.convert(typed, kind);
    } else if (isTime(kind)) {
      return Times.convert(typed, kind);
    } else if (kind == Kind.GUID && typed instanceof byte[]) {
      byte[] bytes = (byte[]) typed;
      return Inexact.beside(Cells.guidOf(Arrays.copyOf(bytes, 16)), bytes.length - 16);
    }
    return typed;
  }

  /** Numbers compare by value, so 1.00 is the text "1". */
  private static Object textOf(Object value) {
    String text =
        ValueText.of(
            value instanceof BigDecimal ? ((BigDecimal) value).stripTrailingZeros() : value);
    boolean lossy = value instanceof byte[] && !Arrays.equals((byte[]) value, text.getBytes(UTF_8));
    return Inexact.beside(text, lossy ? 1 : 0);
  }

  /**
   * The value as {@code kind}.
   *
   * @throws RowException when that would change it
   */
  public static Object exactly(Kind kind, Object value) {
    Object converted = to(kind, value);
    if (converted instanceof Inexact) {
      throw doesNotFit(value, kind.fieldType());
    }
    return converted;
  }

  /**
   * A fresh value of a host's type. As in a SQL cast, fractions that the type cannot hold are
   * rounded.
   *
   * @throws RowException for text that does not parse and for a number out of range
   */
  public static Object toField(FieldType type, Object value) {
    if ((type == FieldType.STRING && value instanceof String)
        || (type == FieldType.INTEGER && value instanceof Long)) {
      return value;
    }
    return convertToField(type, value);
  }

  private static Object convertToField(FieldType type, Object value) {
    switch (type) {
      case STRING:
        return ValueText.of(value);
      case INTEGER:
        Object whole = to(Kind.INTEGER, decimalOf(value, type).setScale(0, RoundingMode.HALF_UP));
        if (whole instanceof Inexact) {
          throw doesNotFit(value, type);
        }
        return whole;
      case NUMBER:
        return value instanceof Double ? value : (Object) decimalOf(value, type).doubleValue();
      case BIG_NUMBER:
        return decimalOf(value, type);
      case BOOLEAN:
        return value instanceof Number
            ? (Object) (((Number) value).doubleValue() != 0)
            : exactly(Kind.BOOLEAN, value);
      case DATE:
        return Times.toHostDate(to(Kind.INSTANT, value));
      case TIMESTAMP:
        return Times.toHostTimestamp(to(Kind.INSTANT, value));
      default:
        return to(Kind.of(type), value);
    }
  }

  private static BigDecimal decimalOf(Object value, FieldType type) {
    Object decimal = to(Kind.DECIMAL, value);
    if (decimal instanceof Inexact) {
      throw doesNotFit(value, type);
    }
    return (BigDecimal) decimal;
  }

  private static RowException doesNotFit(Object value, FieldType type) {
    return new RowException(
        RowException.Code.BAD_VALUE,
        Messages.get("value.doesNotFit", ValueText.shown(value), type.word()));
  }
}
