package org.cachedlookup.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.InsertConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.PackedRow;
import org.jspecify.annotations.Nullable;

/** Makes a lookup's output rows from its input rows. */
final class OutputRows {
  /** The hosts leave this many spare slots, so that later steps can add fields in place. */
  static final int SPARE_SLOTS = 10;

  private final RowInput input;
  private final List<Field> inputFields;
  private final ReturnedField[] returned;
  private final List<OutputField> fields = new ArrayList<>();
  private final int[] slots;
  private final int width;
  private final boolean flagsInserts;
  private final @Nullable Object[] values;
  private final @Nullable Object[] defaults;
  private final @Nullable Object[] nullKeyDefaults;

  OutputRows(MatchPlan plan, RowInput input) {
    this.input = input;
    inputFields = input.fields();
    returned =
        ReturnedField.bind(plan.config().returns, plan.columns(), input.fields())
            .toArray(ReturnedField[]::new);
    slots = new int[returned.length];
    int next = input.fields().size();
    for (int i = 0; i < returned.length; i++) {
      fields.add(returned[i].output());
      slots[i] =
          returned[i].output().replaces() == OutputField.APPENDED
              ? next++
              : returned[i].output().replaces();
    }
    InsertConfig insert = plan.config().insert;
    flagsInserts = insert != null && !insert.insertedField.isEmpty();
    if (insert != null && flagsInserts) {
      List<String> taken = new ArrayList<>(Field.names(input.fields()));
      fields.forEach(field -> taken.add(field.field().name()));
      if (Place.indexOf(insert.insertedField, taken) >= 0) {
        throw Place.STEP.refuse(Tags.INSERTED_FIELD, "return.nameRepeated", insert.insertedField);
      }
      fields.add(OutputField.insertedFlag(insert));
    }
    width = next + (flagsInserts ? 1 : 0);
    values = new Object[returned.length];
    defaults = Arrays.stream(returned).map(field -> field.defaultValue(false)).toArray();
    nullKeyDefaults = Arrays.stream(returned).map(field -> field.defaultValue(true)).toArray();
  }

  List<OutputField> fields() {
    return fields;
  }

  /** The row with a match's values. It is unchanged if one of them does not convert. */
  Object[] matched(Object[] row, PackedRow match, boolean inserted) {
    for (int i = 0; i < returned.length; i++) {
      values[i] = returned[i].valueIn(match);
    }
    return fill(row, inserted);
  }

  /** The row with the defaults. A field to overwrite that has no default keeps its value. */
  Object[] unmatched(Object[] row, boolean nullKey) {
    for (int i = 0; i < returned.length; i++) {
      values[i] = fresh(nullKey ? nullKeyDefaults[i] : defaults[i]);
      if (values[i] == null && returned[i].output().replaces() != OutputField.APPENDED) {
        Object kept = input.value(row, slots[i]);
        values[i] = kept == null ? null : returned[i].keep(kept, inputFields.get(slots[i]).type());
      }
    }
    return fill(row, false);
  }

  private Object[] fill(Object[] row, boolean inserted) {
    @Nullable Object[] out = row.length >= width ? row : Arrays.copyOf(row, width + SPARE_SLOTS);
    for (int i = 0; i < slots.length; i++) {
      out[slots[i]] = values[i];
    }
    if (flagsInserts) {
      out[width - 1] = inserted;
    }
    return out;
  }

  /** A row that shares nothing mutable with the original. */
  Object[] copy(Object[] row) {
    @Nullable Object[] copy = Arrays.copyOf(row, width + SPARE_SLOTS);
    for (int i = 0; i < width; i++) {
      copy[i] = fresh(copy[i]);
    }
    return copy;
  }

  private static @Nullable Object fresh(@Nullable Object value) {
    return value instanceof Date
        ? ((Date) value).clone()
        : value instanceof byte[] ? ((byte[]) value).clone() : value;
  }
}
