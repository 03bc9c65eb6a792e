package org.cachedlookup.host;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.cachedlookup.settings.FieldType;

/** One field of a row layout. */
public final class Field {
  private final String name;
  private final FieldType type;
  private final int length;
  private final int precision;
  private final String format;

  public Field(String name, FieldType type) {
    this(name, type, -1, -1, "");
  }

  /** Length and precision are -1 when unknown; the display mask is empty when there is none. */
  public Field(String name, FieldType type, int length, int precision, String format) {
    this.name = name;
    this.type = type;
    this.length = length;
    this.precision = precision;
    this.format = format;
  }

  public static List<String> names(List<Field> fields) {
    return fields.stream().map(Field::name).collect(toList());
  }

  public String name() {
    return name;
  }

  public FieldType type() {
    return type;
  }

  public int length() {
    return length;
  }

  public int precision() {
    return precision;
  }

  /** Carried along for display only: no comparison or conversion reads it. */
  public String format() {
    return format;
  }

  public Field named(String newName) {
    return new Field(newName, type, length, precision, format);
  }

  @Override
  public String toString() {
    return name + " " + type.word();
  }
}
