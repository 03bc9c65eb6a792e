package org.cachedlookup.step;

import java.time.Instant;
import java.util.List;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.RowException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Cells;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Kind;

/** Packs some fields of a hop's rows into a table. One for each step copy. */
final class RowPacker {
  private final RowInput input;
  private final int[] fields;
  private final List<Column> columns;
  private final Storage storage;
  private final RowStore.Builder rows;
  private final Bytes cells = new Bytes();
  private final Instant started = Instant.now();
  private boolean handedOver;

  /**
   * Takes over the storage.
   *
   * @param fields for each column, the position of its field
   */
  RowPacker(RowInput input, List<Integer> fields, List<Column> columns, Storage storage) {
    this.input = input;
    this.fields = fields.stream().mapToInt(Integer::intValue).toArray();
    this.columns = columns;
    this.storage = storage;
    rows = new RowStore.Builder(storage, columns.size());
  }

  /** The column for a field, unless the field's type cannot be cached. */
  static Column columnOf(Field field, Place place, Setting setting) {
    if (field.type() == FieldType.OTHER) {
      throw place.refuse(setting, "field.notCacheable", field.name());
    }
    return Column.of(field);
  }

  /**
   * A reference row that cannot be read fails the run: without it, rows would get wrong answers.
   */
  void add(Object[] row) {
    cells.clear();
    for (int i = 0; i < fields.length; i++) {
      Kind kind = columns.get(i).kind();
      try {
        Object value = input.value(row, fields[i]);
        Cells.write(kind, value == null ? null : Conversion.exactly(kind, value), cells);
      } catch (RowException e) {
        throw LookupException.of("writer.badValue", columns.get(i).name(), e.getMessage());
      }
    }
    rows.add(cells);
  }

  /** The caller must release it. */
  Table finish() {
    Table table = new Table(columns, rows.build(), Origin.STREAM, storage, started);
    handedOver = true;
    return table;
  }

  void close() {
    if (!handedOver) {
      storage.close();
    }
  }
}
