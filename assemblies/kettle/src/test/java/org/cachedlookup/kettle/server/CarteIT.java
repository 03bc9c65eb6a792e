package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;

/** Real Carte, with the plugin installed from its zip. */
public class CarteIT {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  private static Carte carte;

  @Rule public final ServedDatabase database = new ServedDatabase(TestDatabase.Kind.H2);

  @BeforeClass
  public static void start() throws Exception {
    carte = new Carte(PDI, "carte");
    carte.ready();
  }

  @AfterClass
  public static void stop() {
    carte.close();
  }

  private Flow flow(String facts, Settings lookup, String result) throws SQLException {
    Flow flow = database.flow();
    Flows.select(flow, "in", "select id from " + facts);
    flow.lookup("lookup", lookup.copy().set(Tags.NO_MATCH, "drop")).from("in").copies(2);
    Flows.insert(flow, "out", result).from("lookup");
    return flow;
  }

  @Test
  public void concurrentRunsThatUseOneNameEachGetTheirOwnJoin() throws Exception {
    String facts = database.ids(3000);
    List<String> references = new ArrayList<>();
    List<String> results = new ArrayList<>();
    List<Carte.Run> runs = new ArrayList<>();
    for (int run = 0; run < 6; run++) {
      int divisor = run + 2;
      references.add(database.tables.reps(3000, id -> id % divisor != 0));
      results.add(database.result());
      Settings lookup =
          Lookups.inTable(references.get(run)).set(Tags.MODE, Lookups.MODES.get(run % 3));
      if (run % 3 != 2) {
        lookup
            .set(Tags.CACHE_NAME, "reps")
            .set(Tags.CACHE_SCOPE, "server")
            .set(Tags.MAX_AGE, "1min");
      }
      runs.add(carte.register(flow(facts, lookup, results.get(run))));
    }
    for (Carte.Run run : runs) {
      run.start();
    }
    for (int run = 0; run < runs.size(); run++) {
      runs.get(run).succeeds();
      database.assertJoin(results.get(run), facts, references.get(run));
    }
  }

  @Test
  public void aServersCacheExpiresAndReloadsWhileARunKeepsItsVersion() throws Exception {
    String facts = database.ids(500);
    String reps = database.tables.reps(400);
    String before = database.tables.reps(400);
    Gate.install(database.tables);
    Settings lookup =
        Lookups.inTable("")
            .set(Tags.QUERY, "select id, name from " + reps + " where pass('load')")
            .set(Tags.CACHE_NAME, "expiring")
            .set(Tags.CACHE_SCOPE, "server")
            .set(Tags.MAX_AGE, "6s");
    String[] results = {database.result(), database.result(), database.result(), database.result()};
    Carte.Run loading = carte.register(flow(facts, lookup, results[0]));
    Carte.Run reusing = carte.register(flow(facts, lookup, results[1]));
    Carte.Run slow = carte.register(flow(facts + " where pass('facts')", lookup, results[2]));

    assertNotEquals(List.of(0L), Flows.figures(loading.start().succeeds(), "queries"));
    long expired = System.nanoTime() + TimeUnit.SECONDS.toNanos(6);
    database.tables.execute("update " + reps + " set name = 'renamed'");
    try (Gate late = new Gate("facts")) {
      slow.start();
      assertEquals(List.of(0L), Flows.figures(reusing.start().succeeds(), "queries"));
      TimeUnit.NANOSECONDS.sleep(expired - System.nanoTime());

      Carte.Run reloading;
      try (Gate load = new Gate("load")) {
        reloading = carte.start(flow(facts, lookup, results[3]));
        Program.until(load::isHolding);
        late.open();
        assertEquals(List.of(0L), Flows.figures(slow.succeeds(), "queries"));
        assertFalse(reloading.hasEnded());
      }
      assertNotEquals(List.of(0L), Flows.figures(reloading.succeeds(), "queries"));
    }
    for (int run = 0; run < results.length; run++) {
      database.assertJoin(results[run], facts, run < 3 ? before : reps);
    }
  }
}
