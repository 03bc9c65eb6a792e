package org.cachedlookup.step;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.ReturnConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** A reference column on its way into an output field. */
public final class ReturnedField {
  private final ReturnConfig config;
  private final int cell;
  private final Kind kind;
  private final OutputField output;
  private final FieldType type;

  private ReturnedField(ReturnConfig config, int cell, Kind kind, OutputField output) {
    this.config = config;
    this.cell = cell;
    this.kind = kind;
    this.output = output;
    type = output.field().type();
  }

  /**
   * @throws SettingsException for a missing column, a name that is taken, an impossible type or a
   *     default that does not parse
   */
  public static List<ReturnedField> bind(
      List<ReturnConfig> returns, List<Column> columns, List<Field> input) {
    List<ReturnedField> bound = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (ReturnConfig config : returns) {
      int cell =
          config.place.find(Tags.COLUMN, config.column, Column.names(columns), "column.missing");
      Column column = columns.get(cell);
      checkName(config, input, names);
      ReturnedField field =
          new ReturnedField(config, cell, column.kind(), outputOf(config, column.field(), input));
      if (field.type == FieldType.OTHER
          || !Conversion.isPossible(column.kind(), Kind.of(field.type))) {
        throw config.place.refuse(
            Tags.TYPE,
            "return.wrongType",
            column.name(),
            column.field().type().word(),
            field.type.word());
      }
      checkDefaults(config, field.type);
      bound.add(field);
    }
    return bound;
  }

  /** Adds the name to those that are used. */
  public static void checkName(ReturnConfig config, List<Field> input, List<String> used) {
    boolean inInput = Place.indexOf(config.name, Field.names(input)) >= 0;
    if (Place.indexOf(config.name, used) >= 0) {
      throw config.place.refuse(Tags.NAME, "return.nameRepeated", config.name);
    } else if (inInput && !config.overwrite) {
      throw config.place.refuse(Tags.NAME, "return.nameTaken", config.name);
    } else if (!inInput && config.overwrite) {
      throw config.place.refuse(Tags.OVERWRITE, "return.nothingToOverwrite", config.name);
    }
    used.add(config.name);
  }

  public static void checkDefaults(ReturnConfig config, FieldType type) {
    for (Setting setting : List.of(Tags.DEFAULT, Tags.NULL_KEY_DEFAULT)) {
      try {
        parseDefault(
            setting == Tags.DEFAULT ? config.defaultText : config.nullKeyDefaultText, type);
      } catch (RowException e) {
        throw config.place.refuse(setting, "text", e.getMessage());
      }
    }
  }

  /** An overwritten field keeps its place, and its type unless another is stated. */
  public static OutputField outputOf(ReturnConfig config, Field column, List<Field> input) {
    int replaces =
        config.overwrite ? Place.indexOf(config.name, Field.names(input)) : OutputField.APPENDED;
    Field model = replaces < 0 ? column.named(config.name) : input.get(replaces);
    return new OutputField(
        config.type == null || config.type == model.type()
            ? model
            : new Field(model.name(), config.type),
        replaces);
  }

  private static @Nullable Object parseDefault(String text, FieldType type) {
    if (type == FieldType.STRING ? text.isEmpty() : text.isBlank()) {
      return null;
    }
    return Conversion.toField(
        type, type == FieldType.INTEGER ? Conversion.exactly(Kind.INTEGER, text) : text);
  }

  public OutputField output() {
    return output;
  }

  /**
   * A fresh value for the field.
   *
   * @throws RowException when it cannot be converted
   */
  public @Nullable Object valueIn(PackedRow row) {
    Object value = row.value(cell, kind);
    return value == null ? null : convert(value);
  }

  /** The value of the field to overwrite, which a row without a match keeps. */
  Object keep(Object value, FieldType from) {
    try {
      if (from != FieldType.OTHER && Conversion.isPossible(Kind.of(from), Kind.of(type))) {
        return Conversion.toField(type, value);
      }
    } catch (RowException expected) {
      // The remedy is the same as for a type that never converts.
    }
    throw new RowException(
        RowException.Code.BAD_VALUE,
        Messages.get("return.cannotKeep", config.name, ValueText.shown(value), type.word()));
  }

  private Object convert(Object value) {
    try {
      return Conversion.toField(type, value);
    } catch (RowException e) {
      throw new RowException(
          e.code(), Messages.get("return.badValue", config.column, e.getMessage()));
    }
  }

  /**
   * The default, or null where there is none. Dates and byte arrays must be copied for each row.
   */
  @Nullable Object defaultValue(boolean forNullKey) {
    return parseDefault(forNullKey ? config.nullKeyDefaultText : config.defaultText, type);
  }
}
