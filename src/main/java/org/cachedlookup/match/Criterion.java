package org.cachedlookup.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.cachedlookup.base.Limits;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.Bound;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Inexact;
import org.jspecify.annotations.Nullable;

/** One condition on one column. BETWEEN is two of them. */
public final class Criterion {
  private final int number;
  private final KeyConfig config;
  private final Setting fieldSetting;
  private final Condition condition;
  private final Column column;
  private final KeyPart part;
  private final boolean followsDatabase;

  Criterion(
      int number,
      KeyConfig config,
      Setting fieldSetting,
      Condition condition,
      Column column,
      KeyPart part,
      boolean followsDatabase) {
    this.number = number;
    this.config = config;
    this.fieldSetting = fieldSetting;
    this.condition = condition;
    this.column = column;
    this.part = part;
    this.followsDatabase = followsDatabase;
  }

  /** The position of this criterion's value in a key. */
  public int number() {
    return number;
  }

  public KeyConfig config() {
    return config;
  }

  /** The setting that names {@link #field()}. */
  public Setting fieldSetting() {
    return fieldSetting;
  }

  public String field() {
    return fieldSetting == Tags.FIELD2 ? config.field2 : config.field;
  }

  public Condition condition() {
    return condition;
  }

  public Column column() {
    return column;
  }

  public KeyPart part() {
    return part;
  }

  /** Whether the database's own comparison is the truth, as it is for text under a collation. */
  public boolean followsDatabase() {
    return followsDatabase;
  }

  public boolean isEquality() {
    return condition == Condition.EQUAL;
  }

  /**
   * A field's value in the column's kind, or an {@link Inexact}.
   *
   * @throws RowException for text that does not parse and for a key past the limit
   */
  public Object fit(Object value) {
    if (value instanceof Long) {
      return Conversion.to(part.kind(), value);
    }
    int length =
        value instanceof String
            ? ((String) value).length()
            : value instanceof byte[] ? ((byte[]) value).length : 0;
    if (length > Limits.KEY_LENGTH) {
      throw new RowException(
          RowException.Code.BAD_KEY, Messages.get("key.tooLong", length, Limits.KEY_LENGTH));
    }
    Object fitted = Conversion.to(part.kind(), column.readFlag(value));
    if (fitted instanceof String && !isWellFormed((String) fitted)) {
      return Inexact.beside(fitted, 1);
    }
    return config.dateOnly ? Inexact.nearestTo(fitted) : fitted;
  }

  /** Half a surrogate pair becomes "?" in UTF-8, and would match that. */
  private static boolean isWellFormed(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))) {
        return UTF_8.newEncoder().canEncode(text);
      }
    }
    return true;
  }

  /** Whether no row can satisfy a fitted value. */
  public boolean rulesOut(@Nullable Object fitted) {
    return fitted instanceof Inexact && (isEquality() || followsDatabase || part.kind().isText());
  }

  public boolean test(PackedRow row, @Nullable Object[] key) {
    if (!condition.takesField()) {
      return row.isNull(part.cell()) == (condition == Condition.IS_NULL);
    }
    Object wanted = key[number];
    Object value = part.valueIn(row);
    if (value == null || wanted == null) {
      return value == null && (wanted == null || config.nullIsOpen);
    }
    if (condition == Condition.LIKE) {
      return Like.matches((String) part.folded(value), (String) part.folded(wanted));
    }
    int order = compare(value, wanted);
    switch (condition) {
      case EQUAL:
        return order == 0;
      case NOT_EQUAL:
        return order != 0;
      case LESS:
        return order < 0;
      case LESS_OR_EQUAL:
        return order <= 0;
      case GREATER:
        return order > 0;
      default:
        return order >= 0;
    }
  }

  /** Orders a value of the column against a fitted key. */
  int compare(Object value, Object fitted) {
    int order = part.kind().compare(part.folded(value), part.folded(Inexact.nearestTo(fitted)));
    return order != 0 ? order : -Inexact.sideOf(fitted);
  }

  Bound asBound() {
    return new Bound(part, condition.isStart(), config.nullIsOpen);
  }

  /** Equal for criteria that pick the same rows for the same value. */
  @Override
  public String toString() {
    return part
        + " "
        + condition
        + (followsDatabase ? " database" : "")
        + (config.nullIsOpen ? " open" : "");
  }
}
