package org.cachedlookup.value;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.SettingsReader;
import org.jspecify.annotations.Nullable;

/** One column of a reference. */
public final class Column {
  private final Field field;
  private final Kind kind;
  private final TextRule collation;
  private final @Nullable TextRule recordedRule;

  public Column(Field field, Kind kind, TextRule collation, @Nullable TextRule recordedRule) {
    this.field = field;
    this.kind = kind;
    this.collation = collation;
    this.recordedRule = recordedRule;
  }

  /** The column that holds a stream's field. Streams have no collation. */
  public static Column of(Field field) {
    return new Column(field, Kind.of(field.type()), TextRule.EXACT, null);
  }

  public static List<String> names(List<Column> columns) {
    return columns.stream().map(Column::name).collect(toList());
  }

  public static List<Field> fields(List<Column> columns) {
    return columns.stream().map(Column::field).collect(toList());
  }

  public String name() {
    return field.name();
  }

  /** The field that the column becomes unless the user says otherwise. */
  public Field field() {
    return field;
  }

  public Kind kind() {
    return kind;
  }

  public TextRule collation() {
    return collation;
  }

  /** The rule stated on the key of the step that filled the cache, which its readers follow. */
  public @Nullable TextRule recordedRule() {
    return recordedRule;
  }

  /** Reads Y and N for a Boolean that is stored as a number, as MySQL's is. */
  public Object readFlag(Object value) {
    Boolean flag =
        (kind == Kind.INTEGER && field.type() == FieldType.BOOLEAN && value instanceof String)
            ? SettingsReader.parseFlag((String) value)
            : null;
    return flag == null ? value : flag;
  }

  public Column withCollation(TextRule rule) {
    return new Column(field, kind, rule, recordedRule);
  }

  /** This column, with the rule that a key states on it. */
  public Column recording(KeyConfig key) {
    return key.compare.isEmpty() || !kind.isText()
        ? this
        : new Column(field, kind, collation, TextRule.stated(key.compare));
  }

  @Override
  public String toString() {
    return field + " " + kind;
  }
}
