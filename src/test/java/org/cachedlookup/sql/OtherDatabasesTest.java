package org.cachedlookup.sql;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.row;
import static org.cachedlookup.testing.Lookups.rows;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * The SQL for databases that the tests cannot run, sent to H2 in its compatibility modes. This
 * shows that the statements are well formed and within the limits, not how the real servers answer.
 */
@RunWith(Parameterized.class)
public class OtherDatabasesTest {
  @Parameterized.Parameter public String productName;

  @Parameterized.Parameter(1)
  public String mode;

  @Parameterized.Parameter(2)
  public int mostParameters;

  private TestDatabase database;

  @Parameterized.Parameters(name = "{0}")
  public static List<Object[]> products() {
    return rows(
        row("Microsoft SQL Server", "MSSQLServer", 2098),
        row("Oracle", "Oracle", 1002),
        row("Unheard of", "Regular", 250));
  }

  @Before
  public void open() throws SQLException {
    database =
        TestDatabase.open(TestDatabase.Product.H2, ";MODE=" + mode)
            .posingAs(Map.of("getDatabaseProductName", productName));
    database.execute(
        "create table ref (k int primary key, name varchar(9), since timestamp, v int)",
        "insert into ref select x, concat('n', x), dateadd('day', x, timestamp '2020-01-01 00:00:00'), -x from system_range(1, 2500)",
        "create index on ref (name)");
  }

  @After
  public void close() throws SQLException {
    for (String sql : database.statements) {
      assertTrue(sql.chars().filter(c -> c == '?').count() <= mostParameters);
      assertFalse(
          "SQL Server nests neither",
          productName.startsWith("Microsoft")
              && sql.matches("(?is).*(\\(\\s*with|order by k\\)).*"));
    }
    database.close();
  }

  private void assertFindsAll(
      Settings settings, int count, String layout, IntFunction<Object[]> rowOf) {
    List<Object[]> rows = IntStream.rangeClosed(1, count).mapToObj(rowOf).collect(toList());
    TestCopy lookup =
        new TestRun(database)
            .lookup(
                "lookup", settings.set(Tags.BATCH_SIZE, "5000").add(Tags.RETURNS, returned("v")))
            .rows(layout, rows)
            .run();
    assertEquals(
        LongStream.rangeClosed(1, count).map(k -> -k).boxed().collect(toList()),
        lookup.column(rows.get(0).length));
  }

  @Test
  public void listsStayWithinTheLimit() {
    assertFindsAll(
        bare("none").add(Tags.KEYS, key("k", "=", "k")), 2500, "k Integer", k -> row((long) k));
    assertTrue(database.statements.size() > 1);
  }

  @Test
  public void compositeTextKeysStayWithinTheLimit() {
    Settings settings =
        bare("partial").add(Tags.KEYS, key("k", "=", "k")).add(Tags.KEYS, key("name", "=", "name"));
    assertFindsAll(settings, 1100, "k Integer, name String", k -> row((long) k, "n" + k));
    assertTrue(database.statements.size() > 1);
  }

  @Test
  public void fullModeLeavesAnUnknownCollationsMissesToTheDatabase() {
    Settings settings =
        bare("full").add(Tags.KEYS, key("name", "=", "k")).add(Tags.RETURNS, returned("v"));
    TestCopy lookup =
        new TestRun(database).lookup("lookup", settings).keys("String", "n1", "x", "n2", "x").run();
    assertEquals(values(-1L, null, -2L, null), lookup.column(1));
    assertEquals(1, lookup.figure(Figure.KEYS_ASKED));
    assertContains("\"compare\"", lookup.logged());
  }

  @Test
  public void theLatestRowOnOrBefore() {
    Settings settings =
        bare("none")
            .add(Tags.KEYS, key("since", "<=", "day"))
            .set(Tags.MULTIPLE, "first")
            .set(Tags.ORDER_BY, "since desc");
    assertFindsAll(
        settings, 20, "day String", k -> row(LocalDate.of(2020, 1, 1).plusDays(k) + " 12:00"));
  }

  @Test
  public void aWithClauseStandsFirst() {
    Settings settings =
        bare("none")
            .set(Tags.TABLE, "")
            .set(Tags.QUERY, "with w as (select * from ref) select * from w order by k;");
    assertFindsAll(
        settings.add(Tags.KEYS, key("name", "=", "name")), 3, "name String", k -> row("n" + k));
  }
}
