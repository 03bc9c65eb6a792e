package org.cachedlookup.scenario;

import static java.util.stream.Collectors.joining;
import static org.cachedlookup.harness.Lookups.cache;
import static org.cachedlookup.harness.Lookups.named;
import static org.cachedlookup.harness.Lookups.sorted;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Footprint;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;

/** Writers, readers and lookups that meet at a name or a file. */
public class CacheConnectionTest extends Scenario {
  private Flow writing(Rows rows, Settings writer) {
    Flow flow = flow();
    flow.source("reps", rows);
    flow.writer("writer", writer).from("reps");
    flow.sink("passed").from("writer");
    return flow;
  }

  private Flow reading(Settings reader) {
    Flow flow = flow();
    flow.reader("reader", reader);
    flow.sink("out").from("reader");
    return flow;
  }

  @Test
  public void aLookupWaitsForTheWriterInItsTransformation() throws Exception {
    Flow flow =
        writing(Lookups.reps(3000).lazy(), cache("reps"))
            .through(Rows.ids(3000), Lookups.inCache("reps"));
    flow.buffer = 100;
    flow.box("writer").copies(3);
    flow.box("lookup").copies(2);
    Execution run = flow.run().succeeds();
    assertEquals(named(3000), sorted(run.rows("out")));
    assertEquals(named(3000), sorted(run.rows("passed")));
  }

  @Test
  public void aLookupMayFollowItsOwnWriter() throws Exception {
    Flow flow = writing(Lookups.reps(3000), cache("reps"));
    flow.buffer = 100;
    flow.lookup(
            "lookup",
            Lookups.inCache("reps")
                .setItems(Tags.RETURNS, List.of(Lookups.column("name").set(Tags.NAME, "again"))))
        .from("passed");
    flow.sink("out").from("lookup");
    Execution run = flow.run().succeeds();
    assertEquals(run.column("passed", 1), run.column("out", 2));
  }

  @Test
  public void aWritersCacheLivesForItsJobAndNoLonger() throws Exception {
    Flow lookup = flow().through(Rows.ids(5), Lookups.inCache("reps"));
    Host.CURRENT.inJob(
        () -> {
          writing(Lookups.reps(5), cache("reps")).run().succeeds();
          assertEquals(named(5), lookup.run().succeeds().rows("out"));
          assertEquals(named(5), reading(cache("reps")).run().succeeds().rows("out"));
          return null;
        });
    Host.CURRENT.inJob(() -> lookup.run().failsWith("reps"));
  }

  @Test
  public void aStoppedWriterLeavesNoCache() throws Exception {
    assertNoCacheAfter(Execution::stop);
    assertNoCacheAfter(Execution::safeStop);
  }

  private void assertNoCacheAfter(Consumer<Execution> stop) throws Exception {
    Host.CURRENT.inJob(
        () -> {
          Execution run = Host.CURRENT.load(writing(Lookups.reps(0), cache("reps"))).start();
          run.inletOf("reps").offer(new Object[] {1L, "rep 1"});
          Execution.until(() -> run.rows("passed").size() == 1);
          stop.accept(run);
          run.await();
          return flow()
              .through(Rows.ids(1), Lookups.inCache("reps"))
              .run()
              .failsWith("was not filled", "\"writer\"");
        });
  }

  @Test
  public void anEncryptedFileServesALaterRunWithoutADatabase() throws Exception {
    Settings file =
        new Settings()
            .set(Tags.CACHE_FILE, folder.getRoot() + "/reps.cache")
            .set(Tags.PASSPHRASE, "open sesame");
    writing(Lookups.reps(5), file).run().succeeds();
    Settings lookup =
        Lookups.inCache("")
            .set(Tags.CACHE_FILE, file.get(Tags.CACHE_FILE))
            .set(Tags.PASSPHRASE, "${SECRET}");
    Flow flow = new Flow().through(Rows.ids(5), lookup);
    flow.variables.put("SECRET", "open sesame");
    assertEquals(named(5), flow.run().succeeds().rows("out"));
    flow.variables.put("SECRET", "open barley");
    assertFalse(flow.run().failsWith("reps.cache").log().contains("barley"));

    Flow reading = reading(file);
    assertEquals("id Integer, name String", Host.CURRENT.open(reading).layout("reader", "out"));
    assertEquals(named(5), reading.run().succeeds().rows("out"));
  }

  @Test
  public void aReaderWithAnIncomingHopIsRefused() throws Exception {
    Flow flow = writing(Lookups.reps(5), cache("reps"));
    flow.reader("reader", cache("reps")).from("passed");
    flow.run().failsWith("takes no rows");
  }

  private Object jobOfThree(String table, int rows) throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.ids(rows),
                Lookups.inTable(table).set(Tags.CACHE_NAME, "reps").set(Tags.CACHE_SCOPE, "job"));
    flow.box("lookup").copies(4);
    return Host.CURRENT.inJob(
        () -> {
          for (int transformation = 0; transformation < 3; transformation++) {
            assertEquals(named(rows), sorted(flow.run().succeeds().rows("out")));
          }
          return null;
        });
  }

  @Test
  public void aJobLoadsOnceAndTwoHundredJobsLeaveNothingBehind() throws Exception {
    // A cache of 1 MB or so: one that stayed behind each time would be plain to see.
    String table =
        database.table(
            "id int primary key, name varchar(20), filler varchar(5000)",
            IntStream.rangeClosed(1, 200)
                .mapToObj(id -> "(" + id + ", 'rep " + id + "', repeat('x', 4990) || " + id + ")")
                .collect(joining(", ")));
    jobOfThree(table, 8);
    assertEquals(1, database.queries(table));
    Footprint before = new Footprint();
    // Four at a time: jobs that run side by side must not share a cache either.
    ExecutorService threads = Executors.newFixedThreadPool(4);
    for (var job : threads.invokeAll(Collections.nCopies(200, () -> jobOfThree(table, 8)))) {
      job.get();
    }
    threads.shutdown();
    assertTrue(threads.awaitTermination(1, TimeUnit.MINUTES));
    assertEquals(201, database.queries(table));
    before.assertRestored(15 << 20);
  }
}
