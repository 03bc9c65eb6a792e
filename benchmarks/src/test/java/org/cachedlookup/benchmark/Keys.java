package org.cachedlookup.benchmark;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import org.cachedlookup.harness.Rows;

/** Input rows. Each is a function of its number, so every arm and run gets the same ones. */
final class Keys {
  /** A prime, by which the nth commonest key is spread over the table. */
  static final long SCATTER = 7919;

  /** As the hosts' own steps leave. */
  private static final int SPARE_SLOTS = 10;

  private Keys() {}

  private static double random(long row) {
    long mixed = (row + 1) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 31)) * 0xBF58476D1CE4E5B9L;
    return ((mixed ^ (mixed >>> 29)) >>> 11) * 0x1p-53;
  }

  static LongUnaryOperator uniform(long range) {
    return row -> 1 + (long) (random(row) * range);
  }

  /** Zipf's law with an exponent of 1, with the common keys scattered over the table. */
  static LongUnaryOperator skewed(long range) {
    return row -> 1 + ((long) Math.pow((double) range, random(row))) * SCATTER % range;
  }

  static Supplier<Rows> of(
      String fields, long count, LongUnaryOperator numbers, LongFunction<Object[]> key) {
    return () -> Rows.generated(fields, count, row -> roomy(key.apply(numbers.applyAsLong(row))));
  }

  static Supplier<Rows> integers(long count, LongUnaryOperator numbers) {
    return of("k Integer", count, numbers, n -> new Object[] {n});
  }

  static Supplier<Rows> codes(long count, LongUnaryOperator numbers) {
    return of(
        "k String",
        count,
        numbers,
        n -> new Object[] {"C" + Long.toString(1_000_000_000 + n).substring(1)});
  }

  /** Keys that are read from the database before anything is timed. */
  static Supplier<Rows> from(String fields, String query) {
    return () -> {
      List<Object[]> rows = new ArrayList<>();
      try (Connection connection = Server.POSTGRESQL.connect();
          Statement statement = connection.createStatement();
          ResultSet results = statement.executeQuery(query)) {
        while (results.next()) {
          Object[] row = new Object[results.getMetaData().getColumnCount()];
          for (int i = 0; i < row.length; i++) {
            Object value = results.getObject(i + 1);
            // A String would keep its hash code from one run to the next.
            row[i] = value instanceof String ? ((String) value).toCharArray() : value;
          }
          rows.add(row);
        }
      } catch (SQLException e) {
        throw new IllegalStateException(e);
      }
      return Rows.generated(
          fields,
          rows.size(),
          number -> {
            Object[] row = roomy(rows.get((int) number));
            Arrays.setAll(
                row, i -> row[i] instanceof char[] ? new String((char[]) row[i]) : row[i]);
            return row;
          });
    };
  }

  private static Object[] roomy(Object[] row) {
    return Arrays.copyOf(row, row.length + SPARE_SLOTS);
  }
}
