package org.cachedlookup.stored;

import static java.util.stream.Collectors.toList;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.cachedlookup.base.RowException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.jspecify.annotations.Nullable;

/** A host's row metadata. Its conversions lock, so each step copy and each hop gets its own. */
public abstract class RowLayout {
  private final int size;
  private final boolean emptyTextIsNull;

  /**
   * @param emptyTextIsNull the host's rule, which a system property sets
   */
  protected RowLayout(int size, boolean emptyTextIsNull) {
    this.size = size;
    this.emptyTextIsNull = emptyTextIsNull;
  }

  public abstract List<Field> fields();

  /** A stored value, lazy or indexed perhaps, in normal storage. */
  protected abstract @Nullable Object normalValue(@Nullable Object stored, int field)
      throws Exception;

  public abstract void write(Object[] row, DataOutputStream out) throws IOException;

  public abstract Object[] read(DataInputStream in) throws IOException;

  /** A row that shares no mutable value with {@code row}. */
  public abstract Object[] copyRow(Object[] row) throws Exception;

  /** A copy in which these fields, made by {@code origin}, are added or written over. */
  public abstract RowLayout with(List<OutputField> fields, String origin);

  /** A copy whose fields all have normal storage. */
  public abstract RowLayout normal();

  /** A layout without fields. */
  public abstract RowLayout empty();

  public final RowLayout copy() {
    return with(List.of(), "");
  }

  /** A layout of these fields alone. */
  public final RowLayout only(List<Field> fields, String origin) {
    return empty()
        .with(
            fields.stream()
                .map(field -> new OutputField(field, OutputField.APPENDED))
                .collect(toList()),
            origin);
  }

  /** As {@link RowInput#value}. */
  public final @Nullable Object value(Object[] row, int field) {
    Object value = converted(row, field);
    return emptyTextIsNull && value instanceof String && ((String) value).isEmpty() ? null : value;
  }

  /** Makes {@code row} a row of {@link #normal}. */
  public final void normalise(Object[] row) {
    for (int field = 0; field < size; field++) {
      row[field] = converted(row, field);
    }
  }

  private @Nullable Object converted(Object[] row, int field) {
    try {
      return row[field] == null ? null : normalValue(row[field], field);
    } catch (Exception e) {
      throw new RowException(
          RowException.Code.BAD_VALUE,
          HostText.get("rows.bad_value", fields().get(field).name(), HostText.reason(e)));
    }
  }
}
