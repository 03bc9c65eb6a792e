package org.cachedlookup.kettle.server;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.TestDatabase;
import org.h2.tools.Server;
import org.junit.rules.ExternalResource;
import org.junit.runner.Description;

/** A test's database as other processes reach it. H2 gets a server on loopback. */
final class ServedDatabase extends ExternalResource {
  final TestDatabase tables;
  private Server server;

  ServedDatabase(TestDatabase.Kind kind) {
    tables = new TestDatabase(kind);
  }

  @Override
  public org.junit.runners.model.Statement apply(
      org.junit.runners.model.Statement test, Description description) {
    return tables.apply(super.apply(test, description), description);
  }

  @Override
  protected void before() throws SQLException, IOException {
    if (tables.url().startsWith("jdbc:h2:")) {
      server = Server.createTcpServer("-tcpPort", "" + Program.freePort()).start();
    }
  }

  @Override
  protected void after() {
    if (server != null) {
      server.stop();
    }
  }

  Flow flow() throws SQLException {
    return Flows.on(
        server == null
            ? tables.url()
            : tables.url().replace("h2:", "h2:tcp://127.0.0.1:" + server.getPort() + "/"));
  }

  /** A table with the ids from 1 to {@code last}, and no other column. */
  String ids(int last) throws SQLException {
    return tables.table(
        "id int",
        IntStream.rangeClosed(1, last).mapToObj(id -> "(" + id + ")").collect(joining(", ")));
  }

  /** An empty table for what a lookup among the reps gives. */
  String result() throws SQLException {
    return tables.table("id int, name varchar(20)", "");
  }

  /** The table holds the database's own join of the facts and the reps, each row once. */
  void assertJoin(String table, String facts, String reps) throws SQLException {
    assertHolds(
        table, "select f.id, r.name from " + facts + " f join " + reps + " r on r.id = f.id");
  }

  /** The table holds the rows of a query that has some, and no duplicates. */
  void assertHolds(String table, String query) throws SQLException {
    long expected = tables.count("(" + query + ") q");
    assertTrue(query, expected > 0);
    assertEquals(expected, tables.count(table));
    assertEquals(0, tables.count("(" + query + " except select * from " + table + ") q"));
  }
}
