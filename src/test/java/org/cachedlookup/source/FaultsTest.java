package org.cachedlookup.source;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.MODES;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.row;
import static org.cachedlookup.testing.Lookups.simple;
import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Lost connections, slow queries and Stop, on the real servers. */
@RunWith(Parameterized.class)
public class FaultsTest {
  @Parameterized.Parameter public TestDatabase.Product product;

  private TestDatabase database;
  private boolean postgres;

  @Parameterized.Parameters(name = "{0}")
  public static Object[] products() {
    return row(TestDatabase.Product.POSTGRESQL, TestDatabase.Product.MARIADB);
  }

  @Before
  public void open() throws SQLException {
    database = TestDatabase.open(product);
    postgres = product == TestDatabase.Product.POSTGRESQL;
    database.execute(
        "create table ref (k int primary key, v int)",
        "insert into ref select seq, -seq from "
            + (postgres ? "generate_series(1, 30000) seq" : "seq_1_to_30000"));
  }

  @After
  public void close() throws SQLException {
    if (database != null) {
      assertEquals(0, database.openConnections.get());
      database.close();
    }
  }

  private Settings querying(String mode, String condition) {
    return simple(mode).set(Tags.TABLE, "").set(Tags.QUERY, "select * from ref where " + condition);
  }

  private String sleep() {
    return postgres ? "pg_sleep(600) is not null" : "sleep(600) = 0";
  }

  @Test
  public void aLostConnectionIsRetriedAndNoRowIsLostOrRepeated() {
    for (String mode : MODES) {
      AtomicInteger statements = new AtomicInteger();
      database.beforeEachStatement(
          sql -> {
            if (statements.incrementAndGet() % 7 == 1) {
              database.killNewestConnection();
            }
          });
      TestCopy lookup =
          new TestRun(database)
              .lookup("lookup", simple(mode).set(Tags.BATCH_SIZE, "300"))
              .keys("Integer", LongStream.rangeClosed(1, 2700).boxed().toArray())
              .withErrorHop()
              .run();
      assertEquals(
          LongStream.rangeClosed(1, 2700).map(k -> -k).boxed().collect(toList()), lookup.column(1));
      assertContains("Retry 1 of 6", lookup.logged());
    }
  }

  @Test
  public void aLoadThatIsCutShortIsNeverServed() {
    assumeTrue("MariaDB cannot end a connection from inside a query", postgres);
    Settings settings =
        querying("full", "k <> 25000 or pg_terminate_backend(pg_backend_pid())")
            .set(Tags.RETRIES, "1");
    TestCopy lookup = new TestRun(database).lookup("lookup", settings).keys("Integer", 1L);
    assertContains("was lost", lookup.failure());
    assertEquals(List.of(), lookup.matched);
  }

  @Test
  public void anOutageFailsTheRunAndNeverTakesTheErrorHop() {
    database.beforeEachStatement(sql -> database.killNewestConnection());
    TestCopy lookup =
        new TestRun(database)
            .lookup("lookup", simple("none").set(Tags.RETRIES, "1"))
            .keys("Integer", 1L)
            .withErrorHop();
    assertContains("was lost, and 1 retries did not bring it back", lookup.failure());
    assertEquals(List.of(), lookup.errors);
  }

  @Test
  public void aSharedTransactionIsNeverRetried() throws SQLException {
    database.beginSharedTransaction();
    database.beforeEachStatement(sql -> database.killNewestConnection());
    assertContains(
        "cannot be retried",
        new TestRun(database).lookup("lookup", simple("none")).keys("Integer", 1L).failure());
    assertEquals(1, database.statements.size());
  }

  @Test
  public void aQueryPastItsTimeoutFailsTheRun() {
    Settings settings = querying("partial", sleep()).set(Tags.QUERY_TIMEOUT, "1s");
    assertContains(
        "longer than query_timeout",
        new TestRun(database)
            .lookup("lookup", settings)
            .keys("Integer", 1L)
            .withErrorHop()
            .failure());
  }

  /** Each query would take ten minutes, far longer than a step is given to end. */
  @Test
  public void stopEndsAQueryAndTheCopiesThatWaitForIt() {
    for (String mode : MODES) {
      TestRun run = new TestRun(database);
      database.beforeEachStatement(
          sql -> CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(run::stop));
      run.lookup("lookup", querying(mode, sleep())).keys("Integer", 1L);
      assertEquals(
          List.of(),
          run.lookup("lookup", querying(mode, sleep())).keys("Integer", 2L).run().matched);
    }
  }

  @Test
  public void explainingAMissNeverSpoilsTheRunsTransaction() throws SQLException {
    database.execute(
        "create table words (k varchar(9), n int)", "insert into words values ('a', 0)");
    Connection transaction = database.beginSharedTransaction();
    try (Statement statement = transaction.createStatement()) {
      statement.execute("insert into ref values (0, 0)");
    }
    Settings settings =
        simple("partial").set(Tags.TABLE, "").set(Tags.QUERY, "select k, 1 / n v from words");
    new TestRun(database).lookup("lookup", settings).keys("String", "a ").run();
    transaction.commit();
    assertEquals(List.of("0"), database.select("select v from ref where k = 0"));
  }
}
