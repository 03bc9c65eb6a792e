package org.cachedlookup.match;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.returned;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * Draws tables, collations, keys and settings, and compares every mode with what the database's
 * console gives for the same conditions written as literals.
 */
@RunWith(Parameterized.class)
public class OneAnswerPropertyTest {
  private static final int DRAWS = Integer.getInteger("draws", 80);
  private static final int FIRST_SEED = Integer.getInteger("seed", 0);
  private static final List<String> CONDITIONS =
      List.of(
          "=",
          "=",
          "=",
          "=",
          "=",
          "<>",
          "<",
          "<=",
          ">",
          ">=",
          "BETWEEN",
          "LIKE",
          "IS NULL",
          "IS NOT NULL");

  @Parameterized.Parameter public TestDatabase.Product product;

  @Parameterized.Parameter(1)
  public String urlOptions;

  @Parameterized.Parameters(name = "{0}{1}")
  public static List<Object[]> databases() {
    List<Object[]> all = new ArrayList<>();
    Arrays.stream(TestDatabase.Product.values())
        .forEach(product -> all.add(new Object[] {product, ""}));
    all.add(new Object[] {TestDatabase.Product.MARIADB, "&useServerPrepStmts=true"});
    all.add(new Object[] {TestDatabase.Product.H2, ";COLLATION=ENGLISH STRENGTH PRIMARY"});
    return all;
  }

  /** One drawn table and lookup. */
  private final class Draw {
    final Random random;
    final List<ColumnDraw> columns = new ArrayList<>();
    final Settings settings = bare("full");
    final List<String> layout = new ArrayList<>(List.of("row Integer"));
    final List<ColumnDraw> fields = new ArrayList<>();

    /** Each turns the fields' literals into one condition in SQL. */
    final List<Function<List<String>, String>> conditions = new ArrayList<>();

    String multiple;
    String order;

    Draw(int seed, TestDatabase database) {
      random = new Random(seed * 7919L + 13);
      for (int i = 0; i < 3; i++) {
        columns.add(ColumnDraw.draw(product, random));
      }
      createTable(database);
      for (int keys = 1 + random.nextInt(3); keys > 0; keys--) {
        drawKey();
      }
      multiple = List.of("fail", "first", "last", "all").get(random.nextInt(4));
      order = "c" + random.nextInt(3) + (random.nextBoolean() ? " desc" : "") + ", id";
      settings
          .set(Tags.MULTIPLE, multiple)
          .set(Tags.ORDER_BY, order)
          .add(Tags.RETURNS, returned("v"));
      if (random.nextBoolean()) {
        settings
            .set(Tags.TABLE, "")
            .set(Tags.QUERY, "select * from ref -- all of it;\norder by v;");
      }
    }

    void createTable(TestDatabase database) {
      database.execute(
          "drop table if exists ref",
          "create table ref (id int, v int, "
              + IntStream.range(0, 3)
                  .mapToObj(i -> "c" + i + " " + columns.get(i).sqlType)
                  .collect(joining(", "))
              + ")");
      for (int id = random.nextInt(40); id > 0; id--) {
        String values =
            columns.stream().map(column -> column.stored(random, product)).collect(joining(", "));
        insertIfItFits(database, id + ", " + random.nextInt(id) + ", " + values);
      }
    }

    /** A value that is too long, or foreign to the column, stays one that is only asked for. */
    boolean insertIfItFits(TestDatabase database, String values) {
      try (Statement insert = database.console().createStatement()) {
        return insert.executeUpdate("insert into ref values (" + values + ")") == 1;
      } catch (SQLException e) {
        return false;
      }
    }

    int drawField(ColumnDraw column) {
      layout.add("f" + fields.size() + " " + column.fieldType());
      fields.add(column);
      return fields.size() - 1;
    }

    void drawKey() {
      int position = random.nextInt(3);
      String name = "c" + position;
      ColumnDraw column = columns.get(position);
      String drawn = CONDITIONS.get(random.nextInt(CONDITIONS.size()));
      // PostgreSQL refuses LIKE under a loose collation.
      boolean canLike =
          column.family == ColumnDraw.Family.TEXT && !column.sqlType.contains("loose");
      String condition = drawn.equals("LIKE") && !canLike ? "=" : drawn;
      Settings key = key(name, condition, "f" + fields.size());
      settings.add(Tags.KEYS, key);
      int field = drawField(column);
      if (condition.startsWith("IS")) {
        conditions.add(values -> name + " " + condition);
      } else if (condition.equals("BETWEEN")) {
        key.set(Tags.FIELD2, "f" + drawField(column));
        conditions.add(
            values -> name + " between " + values.get(field) + " and " + values.get(field + 1));
      } else if (condition.equals("=") && random.nextInt(4) == 0) {
        key.set(Tags.NULL_MATCHES, "Y");
        conditions.add(
            values ->
                values.get(field).equals("null")
                    ? name + " is null"
                    : name + " = " + values.get(field));
      } else {
        conditions.add(values -> name + " " + condition + " " + values.get(field));
      }
    }

    /** The console refuses a character that the column cannot hold, which is a no-match. */
    List<String> selectUnlessForeign(TestDatabase database, String sql) {
      try {
        return database.select(sql);
      } catch (SQLException e) {
        if (!e.getMessage()
            .matches(
                "(?s).*(mix of collations|Conversion from collation|Cannot convert string).*")) {
          throw new AssertionError(sql, e);
        }
        return List.of();
      }
    }

    /** The values of {@code v} that the row must get; none where it must fail. */
    List<String> consoleAnswer(TestDatabase database, List<String> literals) {
      String where =
          conditions.stream().map(condition -> condition.apply(literals)).collect(joining(" and "));
      List<String> all =
          selectUnlessForeign(database, "select v from ref where " + where + " order by " + order);
      if (all.isEmpty()) {
        return List.of("null");
      }
      switch (multiple) {
        case "all":
          return all;
        case "last":
          return all.subList(all.size() - 1, all.size());
        default:
          return multiple.equals("fail") && new HashSet<>(all).size() > 1
              ? List.of()
              : all.subList(0, 1);
      }
    }
  }

  @Test
  public void everyModeGivesTheConsolesAnswer() throws SQLException {
    int matches = 0;
    try (TestDatabase database = TestDatabase.open(product, urlOptions)) {
      if (product == TestDatabase.Product.POSTGRESQL) {
        database.execute(
            "create extension if not exists citext schema public",
            "create collation loose (provider = icu, locale = 'und-u-ks-level1', deterministic = false)");
      }
      for (int seed = FIRST_SEED; seed < FIRST_SEED + DRAWS; seed++) {
        matches += check(seed, database);
      }
      // Found that MariaDB compared two keys of one column under the connection's collation.
      check(192, database);
      // Found that H2 compared two keys of one CHAR column with their trailing blanks.
      check(9074, database);
      // Found that H2's console reads a pattern without wildcards as "=".
      check(21847, database);
      assertEquals(0, database.openConnections.get());
    }
    assertTrue("The draws hardly ever match: " + matches, matches > 3 * DRAWS);
  }

  private int check(int seed, TestDatabase database) {
    Draw draw = new Draw(seed, database);
    List<Object[]> rows = new ArrayList<>();
    List<String> expected = new ArrayList<>();
    for (long number = 0; number < 24; number++) {
      List<Object> row = new ArrayList<>(List.of(number));
      List<String> literals = new ArrayList<>();
      for (ColumnDraw field : draw.fields) {
        String value = field.value(draw.random);
        row.add(field.asField(value));
        literals.add(field.literal(value, product));
      }

      draw.consoleAnswer(database, literals)
          .forEach(value -> expected.add(row.get(0) + literals.toString() + value));
      row.add(literals);
      rows.add(row.toArray());
    }
    int literalsField = draw.layout.size();
    draw.layout.add("literals Other");
    for (Settings variant : variants(draw.settings)) {
      String context =
          "seed "
              + seed
              + " "
              + draw.columns.stream().map(column -> column.sqlType).collect(toList())
              + " "
              + variant;
      TestCopy lookup =
          new TestRun(database)
              .lookup("lookup", variant)
              .rows(String.join(", ", draw.layout), rows)
              .withErrorHop();
      try {
        lookup.run();
      } catch (LookupException e) {
        throw new AssertionError(context, e);
      }
      assertEquals(
          context,
          String.join("; ", expected),
          lookup.matched.stream()
              .map(row -> row[0] + row[literalsField].toString() + row[literalsField + 1])
              .collect(joining("; ")));
      lookup.errors.forEach(
          error -> assertEquals(context, RowException.Code.SEVERAL_MATCHES, error.code()));
    }
    return (int) expected.stream().filter(answer -> !answer.endsWith("null")).count();
  }

  private static List<Settings> variants(Settings full) {
    Settings partial = full.copy().set(Tags.MODE, "partial");
    return List.of(
        full,
        partial.copy().set(Tags.BATCH_SIZE, "7").set(Tags.MISS_CACHE, "Y"),
        partial.copy().set(Tags.BATCH_SIZE, "1").set(Tags.CACHE_SIZE_MB, "0.0005"),
        full.copy().set(Tags.MODE, "none"));
  }
}
