package org.cachedlookup.step;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.settings.InsertConfig;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.jspecify.annotations.Nullable;

/** The further columns of a member that a row inserts. */
final class MemberValues {
  private final List<Column> columns;
  private final int[] fields;
  private final List<@Nullable Object> constants = new ArrayList<>();

  /**
   * @param input null where it is not known yet, to check only the constants
   */
  MemberValues(InsertConfig config, List<Column> columns, @Nullable List<Field> input) {
    this.columns = columns;
    fields = new int[columns.size()];
    for (int i = 0; i < fields.length; i++) {
      InsertConfig.Value value = config.values.get(i);
      Column column = columns.get(i);
      fields[i] =
          value.field.isEmpty() || input == null
              ? -1
              : value.place.find(Tags.FIELD, value.field, Field.names(input), "field.missing");
      if (input != null && fields[i] >= 0) {
        KeyReader.checkType(value.place, Tags.FIELD, input.get(fields[i]), column);
      }
      try {
        constants.add(
            value.constant.isEmpty()
                ? null
                : Conversion.exactly(column.kind(), column.readFlag(value.constant)));
      } catch (RowException e) {
        throw value.place.refuse(Tags.VALUE, "text", e.getMessage());
      }
    }
  }

  List<@Nullable Object> of(RowInput input, Object[] row) {
    List<@Nullable Object> values = new ArrayList<>(constants);
    for (int i = 0; i < fields.length; i++) {
      try {
        Object value = fields[i] < 0 ? null : input.value(row, fields[i]);
        if (value != null) {
          values.set(i, convert(columns.get(i).kind(), columns.get(i).readFlag(value)));
        }
      } catch (RowException e) {
        throw new RowException(
            e.code(), Messages.get("insert.badValue", columns.get(i).name(), e.getMessage()));
      }
    }
    return values;
  }

  /** A DATE column takes a timestamp's day, and a float column the nearest number. */
  private static Object convert(Kind kind, Object value) {
    return kind == Kind.DATE || kind == Kind.DOUBLE
        ? Inexact.nearestTo(Conversion.to(kind, value))
        : Conversion.exactly(kind, value);
  }
}
