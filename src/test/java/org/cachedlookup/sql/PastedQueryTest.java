package org.cachedlookup.sql;

import static org.cachedlookup.testing.Lookups.MODES;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeTrue;

import java.sql.SQLException;
import java.util.List;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Queries and names as people paste and type them. */
@RunWith(Parameterized.class)
public class PastedQueryTest {
  @Parameterized.Parameter public TestDatabase.Product product;

  private TestDatabase database;

  @Parameterized.Parameters(name = "{0}")
  public static Object[] products() {
    return TestDatabase.Product.values();
  }

  @Before
  public void open() throws SQLException {
    database = TestDatabase.open(product);
    database.execute(
        "create table ref (k varchar(9), n int, v varchar(9))",
        "insert into ref values ('a', 1, 'x;y'), ('b', 2, '--z'), ('c', 3, '?')");
  }

  @After
  public void close() throws SQLException {
    if (database != null) {
      database.close();
    }
  }

  private void assertQueryFinds(String query, Object... expected) {
    for (String mode : MODES) {
      Settings settings =
          simple(mode).set(Tags.TABLE, "").set(Tags.QUERY, query).set(Tags.BATCH_SIZE, "2");
      assertEquals(
          mode + ": " + query,
          values(expected),
          lookUp(database, settings, "String", "a", "b", "c"));
      settings.setItems(Tags.KEYS, List.of(key("n", "=", "k")));
      assertEquals(
          mode + ": " + query, values(expected), lookUp(database, settings, "Integer", 1L, 2L, 3L));
    }
  }

  @Test
  public void semicolonsCommentsAndOrderDoNoHarm() {
    for (String query :
        List.of(
            "select * from ref;",
            "\uFEFF  select *\u00a0from ref ;;\r\n",
            "-- it's all? yes;\nselect * /* really; ' ? */ from ref -- the end",
            "select * from ref; -- done",
            "select k, n, v from ref order by 2 desc;\nGO\n",
            "select * from ref where v in ('x;y', '--z', '?') order by v",
            "select * from ref where n < 3 union all select * from ref where n = 3 order by n",
            ";WITH a AS (select * from ref order by n), b as (select * from a) select * from b order by k;")) {
      assertQueryFinds(query, "x;y", "--z", "?");
    }
  }

  @Test
  public void anOrderThatPicksRowsIsKept() {
    assertQueryFinds("select * from ref order by n desc limit 2;", null, "--z", "?");
  }

  @Test
  public void twoStatementsAreRefusedAndNeitherRuns() throws SQLException {
    Settings settings =
        simple("full").set(Tags.TABLE, "").set(Tags.QUERY, "select * from ref; delete from ref");
    assertContains(
        "Setting \"query\": write one SELECT",
        new TestRun(database).lookup("lookup", settings).failure());
    assertEquals(List.of("3"), database.select("select count(*) from ref"));
  }

  @Test
  public void namesStayNames() throws SQLException {
    String quote = database.console().getMetaData().getIdentifierQuoteString();
    String odd = "Odd " + quote + "; name";
    String quoted = quote + odd.replace(quote, quote + quote) + quote;
    database.execute(
        "create table " + quoted + " (" + quoted + " int, " + quote + "order" + quote + " int)",
        "insert into " + quoted + " values (1, 2)");
    for (String mode : MODES) {
      Settings settings =
          bare(mode)
              .set(Tags.TABLE, odd)
              .add(Tags.KEYS, key(odd, "=", "k"))
              .add(Tags.RETURNS, returned("ORDER"));
      assertEquals(values(2L), lookUp(database, settings, "Integer", 1L));
    }
    Settings injected = simple("full").set(Tags.TABLE, "ref where 1=1 --");
    assertContains("Setting \"table\"", new TestRun(database).lookup("lookup", injected).failure());
  }

  @Test
  public void keysStayValues() {
    for (String mode : MODES) {
      assertEquals(
          values(null, null, null, "x;y"),
          lookUp(database, simple(mode), "String", "' or '1'='1", "a\",\"b", "\\", "a"));
    }
    assertTrue(database.statements.stream().noneMatch(sql -> sql.contains("'1'='1")));
  }

  @Test
  public void aQuestionMarkIsAnOperatorInPostgreSql() {
    assumeTrue("Only PostgreSQL has it", product == TestDatabase.Product.POSTGRESQL);
    assertQueryFinds(
        "select * from ref where '{\"a\": 1}'::jsonb ? k or v = $x$?$x$ or v = E'\\';'",
        "x;y",
        null,
        "?");
  }

  @Test
  public void aParameterIsRefused() {
    assumeTrue("There it is an operator", product != TestDatabase.Product.POSTGRESQL);
    Settings settings =
        simple("full").set(Tags.TABLE, "").set(Tags.QUERY, "select * from ref where k = ?");
    assertContains(
        "the query has a parameter", new TestRun(database).lookup("lookup", settings).failure());
  }

  @Test
  public void aComputedColumnMayStartWithNull() {
    assertQueryFinds("select k, n, case when n > 1 then '007' end v from ref", null, "007", "007");
  }
}
