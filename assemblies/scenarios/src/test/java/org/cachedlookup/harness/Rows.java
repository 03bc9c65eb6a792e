package org.cachedlookup.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.FieldType;

/** The rows that a test feeds to a step. */
public final class Rows {
  public enum Storage {
    NORMAL,
    LAZY,
    INDEXED
  }

  public final List<Field> fields;
  public final Storage storage;

  /** For indexed storage, the values of each field. */
  public final List<List<Object>> index = new ArrayList<>();

  final Supplier<Stream<Object[]>> rows;

  private Rows(List<Field> fields, Storage storage, Supplier<Stream<Object[]>> rows) {
    this.fields = fields;
    this.storage = storage;
    this.rows = rows;
  }

  /** {@code fields} reads like "id Integer, name String". An int stands for a long. */
  public static Rows of(String fields, Object... values) {
    List<Field> parsed = parse(fields);
    int width = parsed.size();
    Object[] cells = Arrays.stream(values).map(Rows::widened).toArray();
    return generated(
        fields,
        cells.length / width,
        row -> Arrays.copyOfRange(cells, (int) row * width, ((int) row + 1) * width));
  }

  public static Rows generated(String fields, long count, LongFunction<Object[]> row) {
    return new Rows(parse(fields), Storage.NORMAL, () -> LongStream.range(0, count).mapToObj(row));
  }

  /** One integer field, {@code id}, counting from 1. */
  public static Rows ids(long count) {
    return generated("id Integer", count, row -> new Object[] {row + 1});
  }

  /** One expected output row. */
  public static List<Object> row(Object... values) {
    return Arrays.stream(values).map(Rows::widened).collect(toList());
  }

  public Stream<Object[]> stream() {
    return rows.get();
  }

  /** The same rows as a text file's bytes, not yet converted. */
  public Rows lazy() {
    return new Rows(
        fields,
        Storage.LAZY,
        () ->
            rows.get()
                .map(
                    row ->
                        Arrays.stream(row)
                            .map(value -> value == null ? null : value.toString().getBytes(UTF_8))
                            .toArray()));
  }

  /** The same rows as positions in a list of each field's values. */
  public Rows indexed() {
    List<List<Object>> values =
        IntStream.range(0, fields.size())
            .mapToObj(
                field ->
                    rows.get()
                        .map(row -> row[field])
                        .filter(Objects::nonNull)
                        .distinct()
                        .collect(toList()))
            .collect(toList());
    Rows indexed =
        new Rows(
            fields,
            Storage.INDEXED,
            () ->
                rows.get()
                    .map(
                        row ->
                            IntStream.range(0, row.length)
                                .mapToObj(
                                    field ->
                                        row[field] == null
                                            ? null
                                            : values.get(field).indexOf(row[field]))
                                .toArray()));
    indexed.index.addAll(values);
    return indexed;
  }

  private static Object widened(Object value) {
    return value instanceof Integer ? (Object) ((Integer) value).longValue() : value;
  }

  private static List<Field> parse(String fields) {
    return Arrays.stream(fields.split(", "))
        .map(field -> field.split(" ", 2))
        .map(parts -> new Field(parts[0], FieldType.named(parts[1])))
        .collect(toList());
  }
}
