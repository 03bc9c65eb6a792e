package org.cachedlookup.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.WriterConfig;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.KeyShape;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.Storage;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;

/** Which fields a cache writer stores, and as which columns. */
public final class WriterLayout {
  private final List<Integer> fields = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();
  private final List<KeyPart> key = new ArrayList<>();
  private final int width;

  /**
   * @throws SettingsException for a field that is missing or cannot be cached
   */
  public WriterLayout(WriterConfig config, List<Field> input) {
    List<String> names = Field.names(input);
    int deleteField =
        config.deleteField.isEmpty()
            ? -1
            : Place.STEP.find(Tags.DELETE_FIELD, config.deleteField, names, "field.missing");
    for (WriterConfig.Selected selected : config.columns) {
      int field = selected.place.find(Tags.FIELD, selected.field, names, "field.missing");
      if (Place.indexOf(selected.name, Column.names(columns)) >= 0) {
        throw selected.place.refuse(Tags.NAME, "return.nameRepeated", selected.name);
      }
      add(
          field,
          RowPacker.columnOf(input.get(field).named(selected.name), selected.place, Tags.FIELD));
    }
    for (int field = 0; config.columns.isEmpty() && field < input.size(); field++) {
      if (field != deleteField) {
        add(field, RowPacker.columnOf(input.get(field), Place.STEP, Tags.FIELD));
      }
    }
    config.keys.forEach(each -> addKey(each, names));
    width = columns.size();
    if (deleteField >= 0) {
      Column flag = Column.of(new Field(config.deleteField, FieldType.BOOLEAN));
      KeyReader.checkType(Place.STEP, Tags.DELETE_FIELD, input.get(deleteField), flag);
      add(deleteField, flag);
    }
  }

  private void add(int field, Column column) {
    fields.add(field);
    columns.add(column);
  }

  private void addKey(KeyConfig config, List<String> names) {
    int cell = fields.indexOf(config.place.find(Tags.FIELD, config.field, names, "field.missing"));
    if (cell < 0) {
      throw config.place.refuse(Tags.FIELD, "writer.keyNotCached", config.field);
    }
    Column column = columns.get(cell).recording(config);
    columns.set(cell, column);
    key.add(
        new KeyPart(
            cell,
            column.kind(),
            Objects.requireNonNullElse(column.recordedRule(), TextRule.EXACT),
            false));
  }

  /** The cache's columns. */
  public List<Column> cached() {
    return columns.subList(0, width);
  }

  /** Packs the cache's columns, and after them any delete flag. */
  RowPacker newPacker(RowInput input, Storage storage) {
    return new RowPacker(input, fields, columns, storage);
  }

  boolean isDelete(PackedRow row) {
    return columns.size() > width && Boolean.TRUE.equals(row.value(width, Kind.BOOLEAN));
  }

  KeyShape key() {
    return new KeyShape(key);
  }
}
