package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Tags;
import org.junit.After;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;

/** Measures how soon Stop ends each kind of wait on a real Carte. */
public class StopSoak {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  @ClassRule public static final OwnPostgreSql SERVER = new OwnPostgreSql();
  private static final String SLEEPING =
      OwnPostgreSql.reps(5) + " where pg_sleep(600 + id) is not null";
  private static Carte carte;

  @BeforeClass
  public static void start() throws Exception {
    carte = new Carte(PDI, "carte");
    carte.ready();
  }

  @AfterClass
  public static void stop() {
    carte.close();
  }

  private static Carte.Run register(Flow flow, String mode, String query) throws Exception {
    Flows.count(flow, 5, 1);
    flow.lookup("lookup", Lookups.inTable("").set(Tags.QUERY, query).set(Tags.MODE, mode))
        .from("in");
    return carte.register(flow);
  }

  private static Carte.Run sleeping(String mode) throws Exception {
    Carte.Run run = register(SERVER.flow(), mode, SLEEPING).start();
    Program.until(() -> SERVER.sessions("count(*) filter (where wait_event = 'PgSleep')") == 1);
    return run;
  }

  private static void assertStops(String wait, Carte.Run run, Callable<Boolean> ended)
      throws Exception {
    assertFalse(run.log(), ended.call());
    long start = System.nanoTime();
    run.stop();
    Program.until(ended);
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    System.out.printf("stop: %s ended in %d ms%n", wait, millis);
    assertTrue(wait + " took " + millis + " ms", millis < 2000);
  }

  @After
  public void theDatabaseHasNoSessionLeft() throws Exception {
    Program.until(() -> SERVER.sessions("count(*)") == 0);
  }

  @Test
  public void aLoad() throws Exception {
    Carte.Run run =
        register(SERVER.flow(), "full", "select generate_series(1, 500000000) as id, 'rep' as name")
            .start();
    Program.until(() -> run.log().contains("rows so far"));
    assertStops("a load", run, run::hasEnded);
  }

  @Test
  public void aQuery() throws Exception {
    for (String mode : Lookups.MODES) {
      Carte.Run run = sleeping(mode);
      assertStops(
          "a query in " + mode + " mode",
          run,
          () -> run.hasEnded() && SERVER.sessions("count(*)") == 0);
    }
  }

  @Test
  public void aWaitForTheNextRetry() throws Exception {
    Carte.Run run = sleeping("partial");
    SERVER.stop("immediate");
    try {
      Program.until(() -> run.log().contains("in 8000 ms"));
      assertStops("a wait of 8 s for a retry", run, run::hasEnded);
    } finally {
      SERVER.start();
    }
  }

  @Test
  public void aHungConnection() throws Exception {
    for (String mode : List.of("full", "partial")) {
      Carte.Run run = sleeping(mode);
      long backend = SERVER.sessions("max(pid)");
      SERVER.signal("STOP", backend);
      try {
        assertStops("a hung connection in " + mode + " mode", run, run::hasEnded);
      } finally {
        SERVER.signal("CONT", backend);
      }
      theDatabaseHasNoSessionLeft();
    }
  }

  @Test
  public void aQueryTimeoutEndsAHungConnectionWithoutStop() throws Exception {
    Flow flow = SERVER.flow();
    Flows.count(flow, 5, 1);
    flow.lookup(
            "lookup",
            Lookups.inTable("")
                .set(Tags.QUERY, SLEEPING)
                .set(Tags.QUERY_TIMEOUT, "5s")
                .set(Tags.RETRIES, "0"))
        .from("in");
    Carte.Run run = carte.start(flow);
    Program.until(() -> SERVER.sessions("count(*) filter (where wait_event = 'PgSleep')") == 1);
    long backend = SERVER.sessions("max(pid)");
    SERVER.signal("STOP", backend);
    try {
      assertEquals(1, run.errors());
      Flows.assertContains("was lost", run.log());
    } finally {
      SERVER.signal("CONT", backend);
    }
  }

  @Test
  public void aServerThatNeverAnswersTheLogin() throws Exception {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Carte.Run run =
          register(
              Flows.on(
                  "jdbc:postgresql://127.0.0.1:"
                      + silent.getLocalPort()
                      + "/silent?user=lookup&sslmode=disable"),
              "full",
              SLEEPING);
      FutureTask<Carte.Run> starting = new FutureTask<>(run::start);
      new Thread(starting).start();
      try (Socket unused = silent.accept()) {
        assertStops("a login", run, starting::isDone);
      }
    }
  }
}
