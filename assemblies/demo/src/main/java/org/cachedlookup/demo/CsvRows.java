package org.cachedlookup.demo;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.hop.core.exception.HopValueException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.IValueMeta;
import org.apache.hop.core.row.value.ValueMetaString;
import org.jspecify.annotations.Nullable;

/** The rows of a CSV file, in the layout of an Injector. No value depends on a locale or a mask. */
record CsvRows(IRowMeta layout, List<Object[]> rows) {
  /** With no {@code declared} fields, every column is text. */
  static CsvRows read(Path file, char delimiter, IRowMeta declared) throws DemoException {
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(delimiter)
            .setIgnoreSurroundingSpaces(true)
            .build();
    try (CSVParser parser =
        CSVParser.parse(StringUtils.removeStart(Files.readString(file), "\uFEFF"), format)) {
      Iterator<CSVRecord> records = parser.iterator();
      List<String> header =
          records.hasNext() ? records.next().stream().map(String::strip).toList() : List.of();
      IRowMeta layout = declared.clone();
      if (declared.isEmpty()) {
        header.forEach(name -> layout.addValueMeta(new ValueMetaString(name)));
      }
      List<Integer> columns = new ArrayList<>();
      for (String field : layout.getFieldNames()) {
        int[] found =
            IntStream.range(0, header.size())
                .filter(column -> header.get(column).equalsIgnoreCase(field))
                .toArray();
        if (found.length != 1) {
          throw new DemoException("csv.header", file, field, header, delimiter);
        }
        columns.add(found[0]);
      }
      List<Object[]> rows = new ArrayList<>();
      while (records.hasNext()) {
        CSVRecord cells = records.next();
        // Spreadsheets leave such lines. In a file of one column, "" is how to write a NULL.
        if (header.size() > 1 && cells.stream().allMatch(String::isEmpty)) {
          continue;
        }
        if (cells.size() != header.size()) {
          throw new DemoException(
              "csv.width", file, parser.getCurrentLineNumber(), cells.size(), header.size());
        }
        Object[] row = new Object[layout.size()];
        for (int field = 0; field < row.length; field++) {
          row[field] =
              value(
                  cells.get(columns.get(field)),
                  layout.getValueMeta(field),
                  file,
                  parser.getCurrentLineNumber());
        }
        rows.add(row);
      }
      return new CsvRows(layout, rows);
    } catch (CharacterCodingException e) {
      throw new DemoException("csv.encoding", file);
    } catch (IOException | UncheckedIOException e) {
      throw new DemoException("file", file, e);
    }
  }

  private static @Nullable Object value(String cell, IValueMeta field, Path file, long line)
      throws DemoException {
    String text = field.isString() ? cell : cell.strip();
    if (text.isEmpty()) {
      return null;
    }
    try {
      return switch (field.getType()) {
        case IValueMeta.TYPE_STRING -> text;
        case IValueMeta.TYPE_INTEGER -> Long.parseLong(text);
        case IValueMeta.TYPE_NUMBER -> new BigDecimal(text).doubleValue();
        case IValueMeta.TYPE_BIGNUMBER -> new BigDecimal(text);
        case IValueMeta.TYPE_DATE -> new Date(time(text).getTime());
        case IValueMeta.TYPE_TIMESTAMP -> time(text);
        case IValueMeta.TYPE_BOOLEAN ->
            Optional.ofNullable(BooleanUtils.toBooleanObject(text))
                .orElseThrow(IllegalArgumentException::new);
        default -> field.convertData(new ValueMetaString(), text);
      };
    } catch (IllegalArgumentException | DateTimeException | HopValueException e) {
      throw new DemoException("csv.value", file, line, cell, field.getTypeDesc(), field.getName());
    }
  }

  private static Timestamp time(String text) {
    return Timestamp.valueOf(
        text.contains(":")
            ? LocalDateTime.parse(text.replace(' ', 'T'))
            : LocalDate.parse(text).atStartOfDay());
  }
}
