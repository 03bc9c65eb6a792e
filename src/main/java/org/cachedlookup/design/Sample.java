package org.cachedlookup.design;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.step.ReturnedField;
import org.cachedlookup.table.PackedRow;
import org.jspecify.annotations.Nullable;

/** Some rows, for showing. */
public final class Sample {
  private final List<Field> fields;
  private final List<@Nullable Object[]> rows = new ArrayList<>();
  private final List<String> statements = new ArrayList<>();

  Sample(List<Field> fields) {
    this.fields = fields;
  }

  void add(List<ReturnedField> columns, PackedRow row) {
    rows.add(columns.stream().map(column -> column.valueIn(row)).toArray());
  }

  public List<Field> fields() {
    return fields;
  }

  /** In the hosts' own classes. */
  public List<@Nullable Object[]> rows() {
    return rows;
  }

  /** The SQL that was sent for them, each statement followed by its parameters. */
  public List<String> statements() {
    return statements;
  }
}
