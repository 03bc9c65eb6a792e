package org.cachedlookup.scenario;

import static org.cachedlookup.harness.Lookups.named;
import static org.cachedlookup.harness.Rows.row;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.cachedlookup.harness.CountingDriver;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;

/** The ways in which a host drives a step, other than to its end on a thread. */
public class LifeCycleTest extends Scenario {
  @Test
  public void aPreviewSeesOnlyMatchesAndPausesAtItsLastRow() throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.ids(1000),
                Lookups.inTable(database.reps(1000, id -> id % 2 == 0))
                    .set(Tags.NO_MATCH_STEP, "unknown"));
    flow.sink("unknown").from("lookup");
    List<List<Object>> seen = new CopyOnWriteArrayList<>();
    Execution run = Host.CURRENT.load(flow);
    run.watch(
        "lookup",
        (copy, row) -> {
          seen.add(row);
          if (seen.size() == 3) {
            run.pause(true);
          }
        });
    run.start().feed("in");
    Execution.until(() -> seen.size() >= 3);
    Thread.sleep(200);
    assertEquals(named(LongStream.of(2, 4, 6)), seen);
    run.pause(false);
    assertEquals(500, run.await().succeeds().rows("out").size());
    assertEquals(500, seen.size());
  }

  @Test
  public void stopEndsAStepThatWaitsForRows() throws Exception {
    Flow flow =
        flow().through(Rows.ids(0), Lookups.inTable(database.reps(5)).set(Tags.MODE, "partial"));
    Execution run = Host.CURRENT.load(flow).start();
    run.inletOf("in").offer(new Object[] {1L});
    Execution.until(() -> run.rows("out").size() == 1);
    run.stop();
    run.await().succeeds();
    Execution.until(() -> CountingDriver.openConnections() == 0);
  }

  @Test
  public void stopEndsAStepThatWaitsForRoom() throws Exception {
    Flow flow = flow().through(Rows.ids(500), Lookups.inTable(database.reps(500)));
    flow.buffer = 10;
    Execution run = Host.CURRENT.load(flow);
    run.watch(
        "out",
        (copy, row) -> {
          while (!run.isStopped()) {
            LockSupport.parkNanos(1_000_000);
          }
        });
    run.start().feed("in");
    Execution.until(() -> run.counters("lookup").get(1) >= 10);
    run.stop();
    assertTrue(run.await().succeeds().counters("lookup").get(1) < 500);
  }

  @Test
  public void theSingleThreadedEngineGetsEachRoundsRowsInThatRound() throws Exception {
    String reps = database.reps(5);
    for (String mode : Lookups.MODES) {
      Flow flow =
          flow()
              .through(
                  Rows.ids(0),
                  Lookups.inTable(reps).set(Tags.MODE, mode).set(Tags.NO_MATCH_STEP, "unknown"));
      flow.sink("unknown").from("lookup");
      flow.singleThreaded = true;
      Execution run = Host.CURRENT.load(flow).start();
      for (long round = 1; round <= 3; round++) {
        run.inletOf("in").offer(new Object[] {round});
        run.inletOf("in").offer(new Object[] {round + 5});
        run.iterate();
        assertEquals(named(round), run.rows("out"));
        assertEquals(round, run.rows("unknown").size());
      }
      run.iterate();
      assertEquals(6, figure(run.await().succeeds(), "rows"));
      assertEquals(0, CountingDriver.openConnections());
    }
  }

  @Test
  public void aSingleThreadedWriterCommitsAndAReaderServesAsTheReference() throws Exception {
    Settings file = new Settings().set(Tags.CACHE_FILE, folder.getRoot() + "/reps.cache");
    Flow writing = flow();
    writing.singleThreaded = true;
    writing.source("in", Lookups.reps(0));
    writing.writer("writer", file).from("in");
    Execution write = Host.CURRENT.load(writing).start();
    write.inletOf("in").offer(new Object[] {1L, "rep 1"});
    write.iterate();
    write.await().succeeds();

    Flow reading = flow().through(Rows.ids(0), Lookups.inStream("reader"));
    reading.singleThreaded = true;
    reading.reader("reader", file);
    reading.box("lookup").from("reader");
    Execution read = Host.CURRENT.load(reading).start();
    read.inletOf("in").offer(new Object[] {1L});
    read.iterate();
    assertEquals(read.log(), List.of(row(1, "rep 1")), read.rows("out"));
    read.await().succeeds();
  }

  @Test
  public void aSingleThreadedReferenceThatNeverEndsIsAnError() throws Exception {
    Flow flow = flow().through(Rows.ids(0), Lookups.inStream("reference"));
    flow.singleThreaded = true;
    flow.source("reference", Lookups.reps(0));
    flow.box("lookup").from("reference");
    Execution run = Host.CURRENT.load(flow).start();
    run.inletOf("reference").offer(new Object[] {1L, "rep 1"});
    run.inletOf("in").offer(new Object[] {1L});
    run.iterate();
    run.await().failsWith("single-threaded");
  }
}
