package org.cachedlookup.testing;

import static java.util.stream.Collectors.toList;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.ValueText;

/** Rows that are all waiting from the start, or that a generator makes as they are taken. */
public final class ListInput implements RowInput {
  private final List<Field> fields;
  private final Iterator<Object[]> rows;

  public ListInput(List<Field> fields, Iterator<Object[]> rows) {
    this.fields = fields;
    this.rows = rows;
  }

  /** A layout written as "id Integer, name String". */
  public static List<Field> layout(String text) {
    return Arrays.stream(text.split(", ", -1))
        .map(each -> each.split(" ", 2))
        .map(parts -> new Field(parts[0], FieldType.named(parts[1])))
        .collect(toList());
  }

  @Override
  public int take(Object[][] into, int most, boolean wait) {
    int count = 0;
    while (count < most && rows.hasNext()) {
      into[count++] = rows.next().clone();
    }
    return count == 0 ? -1 : count;
  }

  @Override
  public List<Field> fields() {
    return fields;
  }

  @Override
  public Object value(Object[] row, int field) {
    return row[field];
  }

  @Override
  public void write(Object[] row, DataOutputStream out) throws IOException {
    for (int i = 0; i < fields.size(); i++) {
      out.writeUTF(row[i] == null ? "" : "=" + ValueText.of(row[i]));
    }
  }

  @Override
  public Object[] read(DataInputStream in) throws IOException {
    Object[] row = new Object[fields.size()];
    for (int i = 0; i < row.length; i++) {
      String text = in.readUTF();
      row[i] = text.isEmpty() ? null : Conversion.toField(fields.get(i).type(), text.substring(1));
    }
    return row;
  }
}
