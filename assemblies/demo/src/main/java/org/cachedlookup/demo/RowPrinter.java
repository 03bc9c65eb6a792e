package org.cachedlookup.demo;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.exception.HopValueException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.IValueMeta;
import org.apache.hop.pipeline.transform.RowAdapter;

/** Keeps the rows that one transform writes, as the lines of a CSV file that the demo can read. */
final class RowPrinter extends RowAdapter {
  private final List<String> lines = new ArrayList<>();

  @Override
  public synchronized void rowWrittenEvent(IRowMeta layout, Object[] row)
      throws HopTransformException {
    if (lines.isEmpty()) {
      lines.add(CSVFormat.DEFAULT.format((Object[]) layout.getFieldNames()));
    }
    Object[] cells = new Object[layout.size()];
    for (int field = 0; field < cells.length; field++) {
      cells[field] = row[field] == null ? null : text(layout.getValueMeta(field), row[field]);
    }
    lines.add(CSVFormat.DEFAULT.format(cells));
  }

  private static String text(IValueMeta field, Object value) throws HopTransformException {
    if (value instanceof Date date) {
      Timestamp time = date instanceof Timestamp exact ? exact : new Timestamp(date.getTime());
      return time.toString().replaceFirst("( 00:00:00)?\\.0$", "");
    }
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    try {
      return value instanceof Number || value instanceof Boolean
          ? value.toString()
          : field.getString(value);
    } catch (HopValueException e) {
      throw new HopTransformException(e);
    }
  }

  synchronized String text() {
    return lines.stream().map(line -> line + "\n").collect(joining());
  }
}
