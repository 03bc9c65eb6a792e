package org.cachedlookup.scenario;

import static org.cachedlookup.harness.Lookups.column;
import static org.cachedlookup.harness.Lookups.key;
import static org.cachedlookup.harness.Lookups.named;
import static org.cachedlookup.harness.Rows.row;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.cachedlookup.harness.CountingDriver;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** The lookup's main job, in each mode on each database. */
@RunWith(Parameterized.class)
public class ModesTest extends Scenario {

  private final String mode;
  private String reps;
  private Settings lookup;

  public ModesTest(TestDatabase.Kind kind, String mode) {
    super(kind);

    this.mode = mode;
  }

  @Parameters(name = "{0} {1}")
  public static List<Object[]> parameters() {
    return databasesAndModes();
  }

  @Before
  public void fiveReps() throws SQLException {
    reps = database.reps(5);
    lookup = Lookups.inTable(reps).set(Tags.MODE, mode);
  }

  private Execution run(Rows rows) throws Exception {
    return flow().through(rows, lookup).run();
  }

  @Test
  public void anEmptyInputCostsOnlyTheFullLoad() throws Exception {
    assertEquals(List.of(), run(Rows.ids(0)).succeeds().rows("out"));
    assertTrue(database.queries(reps) <= (mode.equals("full") ? 1 : 0));
    assertEquals(0, CountingDriver.openConnections());
  }

  @Test
  public void aRowIsNotHeldBackToFillABatch() throws Exception {
    Execution run = Host.CURRENT.load(flow().through(Rows.ids(0), lookup)).start();
    run.inletOf("in").offer(new Object[] {3L});
    Execution.until(() -> !run.rows("out").isEmpty());
    run.inletOf("in").close();
    assertEquals(List.of(row(3, "rep 3")), run.await().succeeds().rows("out"));
  }

  @Test
  public void columnsAreRenamedConvertedDefaultedAndWrittenOver() throws Exception {
    lookup
        .set(Tags.NO_MATCH, "keep")
        .setItems(
            Tags.RETURNS,
            List.of(
                column("name").set(Tags.NAME, "rep").set(Tags.DEFAULT, "?"),
                column("id").set(Tags.NAME, "code").set(Tags.TYPE, "String"),
                column("id")
                    .set(Tags.NAME, "note")
                    .set(Tags.OVERWRITE, "Y")
                    .set(Tags.TYPE, "Integer")
                    .set(Tags.DEFAULT, "-1")));
    Flow flow = flow().through(Rows.of("id Integer, note String", 2, "a", 9, "b").lazy(), lookup);
    Execution run = flow.run().succeeds();
    assertEquals(List.of(row(2, 2, "rep 2", "2"), row(9, -1, "?", null)), run.rows("out"));
    assertEquals("id Integer, note Integer, rep String, code String", run.layout("out"));
    assertEquals(run.layout("out"), Host.CURRENT.open(flow).layout("lookup", "out"));
  }

  @Test
  public void aPastedQueryWithVariablesAndACompositeKeyWorks() throws Exception {
    lookup
        .set(Tags.TABLE, "")
        .set(Tags.MODE, "${MODE}")
        .set(
            Tags.QUERY,
            "-- the reps\nselect id, name, id * 10 as code from ${TABLE} order by name;\n")
        .add(Tags.KEYS, key("code", "=", "code"));
    Flow flow = flow().through(Rows.of("id Integer, code String", 4, "40", 1, "10"), lookup);
    flow.variables.putAll(Map.of("TABLE", reps, "MODE", mode.toUpperCase(Locale.ROOT)));
    assertEquals(
        List.of(row(4, "40", "rep 4"), row(1, "10", "rep 1")), flow.run().succeeds().rows("out"));
  }

  @Test
  public void lazyAndIndexedKeysMatch() throws Exception {
    Rows rows = Rows.of("id Integer, note String", 3, "c", null, "none", 1, null, 3, "c");
    lookup.set(Tags.NO_MATCH, "keep");
    for (Rows stored : List.of(rows.lazy(), rows.indexed())) {
      assertEquals(
          List.of(
              row(3, "c", "rep 3"),
              row(null, "none", null),
              row(1, null, "rep 1"),
              row(3, "c", "rep 3")),
          run(stored).succeeds().rows("out"));
    }
  }

  @Test
  public void aNoMatchFailsTheRunAndNamesTheKey() throws Exception {
    run(Rows.of("id Integer", 1, 4711)).failsWith("lookup", "4711");
    assertEquals(0, CountingDriver.openConnections());
  }

  @Test
  public void aNoMatchCanBeDropped() throws Exception {
    lookup.set(Tags.NO_MATCH, "drop");
    Execution run = run(Rows.ids(8)).succeeds();
    assertEquals(named(5), run.rows("out"));
    assertEquals(List.of(8L, 5L, 0L), run.counters("lookup"));
    assertEquals(3, figure(run, "no_matches"));
  }

  @Test
  public void aNoMatchCanBeRedirectedInTheInputsLayout() throws Exception {
    Flow flow = flow().through(Rows.ids(7), lookup.set(Tags.NO_MATCH_STEP, "unknown"));
    flow.sink("unknown").from("lookup");
    Execution run = flow.run().succeeds();
    assertEquals(named(5), run.rows("out"));
    assertEquals(List.of(row(6), row(7)), run.rows("unknown"));
    assertEquals(List.of(7L, 7L, 0L), run.counters("lookup"));
  }

  @Test
  public void badRowsAloneTakeTheErrorHop() throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.of("id String", "1", "9", "two", "3"), lookup.set(Tags.NO_MATCH, "error"));
    flow.box("lookup").errorsTo("errors", "");
    flow.sink("errors").from("lookup");
    Execution run = flow.run().succeeds();
    assertEquals(List.of(row("1", "rep 1"), row("3", "rep 3")), run.rows("out"));
    assertEquals("id String, why String, where String, code String", run.layout("errors"));
    assertEquals(row("9", "two"), run.column("errors", 0));
    assertEquals(row("id", "id"), run.column("errors", 2));
    assertEquals(row("NO_MATCH", "BAD_KEY"), run.column("errors", 3));
    assertEquals(List.of(4L, 2L, 2L), run.counters("lookup"));
  }

  @Test
  public void mistakesStopTheRunBeforeAnyRowMoves() throws Exception {
    Map<String, Settings> mistakes =
        Map.of(
            "no_such_field",
                lookup.copy().setItems(Tags.KEYS, List.of(key("id", "=", "no_such_field"))),
            "no_such_column", lookup.copy().add(Tags.RETURNS, column("no_such_column")),
            "no_such_connection", lookup.copy().set(Tags.CONNECTION, "no_such_connection"),
            "no_such_step", lookup.copy().set(Tags.NO_MATCH_STEP, "no_such_step"),
            "sometimes", lookup.copy().set(Tags.MODE, "sometimes"),
            "twelve",
                lookup
                    .copy()
                    .set(Tags.NO_MATCH, "keep")
                    .add(
                        Tags.RETURNS,
                        column("id").set(Tags.NAME, "n").set(Tags.DEFAULT, "twelve")));
    for (Map.Entry<String, Settings> mistake : mistakes.entrySet()) {
      Execution run = flow().through(Rows.ids(3), mistake.getValue()).run();
      assertFalse(
          mistake.getKey(), run.failsWith("lookup", "Setting \"", mistake.getKey()).started());
    }
    assertEquals(0, CountingDriver.openConnections());
  }

  @Test
  public void copiesShareOneLoadAndOneLineOfStatistics() throws Exception {
    Flow flow =
        flow()
            .through(Rows.generated("id Integer", 1000, row -> new Object[] {row % 5 + 1}), lookup);
    flow.box("lookup").copies(4);
    Execution run = flow.run().succeeds();
    assertEquals(1000, run.rows("out").size());
    assertEquals(Set.copyOf(named(5)), Set.copyOf(run.rows("out")));
    assertEquals(1000, figure(run, "rows"));
    assertEquals(mode.equals("full") ? 1 : figure(run, "queries"), database.queries(reps));
  }

  @Test
  public void aTransactionalRunLooksUpItsOwnUncommittedRows() throws Exception {
    Flow flow = flow();
    flow.transactional = true;
    flow.source("in", Rows.of("id Integer", 6, 7));
    flow.lookup(
            "insert",
            lookup
                .copy()
                .set(Tags.NO_MATCH, "insert")
                .add(Tags.INSERT_VALUES, column("name").set(Tags.VALUE, "new")))
        .from("in");
    flow.lookup(
            "again",
            lookup
                .copy()
                .set(Tags.MODE, "none")
                .setItems(Tags.RETURNS, List.of(column("name").set(Tags.NAME, "again"))))
        .from("insert");
    flow.sink("out").from("again");
    Execution run = Host.CURRENT.load(flow).start();
    run.inletOf("in").offer(new Object[] {6L});
    Execution.until(() -> !run.rows("out").isEmpty() || run.isStopped());
    assertEquals(List.of(row(6, "new", "new")), run.succeeds().rows("out"));
    assertEquals(1, CountingDriver.openConnections());
    assertEquals(5, database.count(reps));
    run.inletOf("in").close();
    run.await().succeeds();
    assertEquals(6, database.count(reps));
  }
}
