package org.cachedlookup.step;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.row;
import static org.cachedlookup.testing.Lookups.rows;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cachedlookup.base.Waits;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.Storage;
import org.cachedlookup.testing.ListInput;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestJob;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

/** Named caches, writers and readers, and references that come down a hop. */
public class SharingTest {
  private static final String LAYOUT = "k Integer, v String";

  private final TestJob job = new TestJob();
  private TestDatabase database;
  private long heapBefore;

  @Before
  public void open() throws SQLException {
    heapBefore = Storage.totalHeapBytes();
    database = TestDatabase.open(TestDatabase.Product.H2);
    database.execute(
        "create table ref (k int, v varchar, w varchar)",
        "insert into ref values (1, 'one', 'uno'), (2, 'two', 'dos')");
  }

  @After
  public void everythingIsFreedWhenTheJobEnds() throws SQLException {
    job.close();
    assertEquals(heapBefore, Storage.totalHeapBytes());
    assertEquals(0, database.openConnections.get());
    assertEquals(Map.of(), job.data());
    database.close();
  }

  private TestRun transformation() {
    return new TestRun(database, job);
  }

  private static Settings named(String mode, String scope) {
    return simple(mode).set(Tags.CACHE_NAME, "c").set(Tags.CACHE_SCOPE, scope);
  }

  private static Settings writing() {
    return new Settings().set(Tags.CACHE_NAME, "c");
  }

  private static Settings fromCache() {
    return named("", "").set(Tags.SOURCE, "cache");
  }

  private Object first(Settings settings) {
    return transformation().lookup("lookup", settings).keys("Integer", 1L).run().column(1).get(0);
  }

  @Test
  public void lookupsThatNameOneCacheShareItAndReturnTheirOwnColumns() {
    TestRun run = transformation();
    TestCopy english = run.lookup("a", named("full", "")).keys("Integer", 1L);
    TestCopy spanish =
        run.lookup(
                "b", named("FULL", "transformation").setItems(Tags.RETURNS, List.of(returned("w"))))
            .keys("Integer", 2L);
    TestCopy byName = run.lookup("c", fromCache()).keys("Integer", 2L);
    TestCopy reader = run.reader("d", writing());
    run.run();
    assertEquals(
        values("one", "dos", "two"),
        values(english.column(1).get(0), spanish.column(1).get(0), byName.column(1).get(0)));
    assertEquals(values("uno", "dos"), reader.column(2));
    assertEquals(
        1, database.statements.stream().filter(sql -> sql.contains("FROM \"REF\"")).count());
  }

  @Test
  public void aCacheLivesForItsTransformationUnlessItsScopeIsWidened() {
    for (String mode : List.of("full", "partial")) {
      database.execute("update ref set v = 'one'");
      Settings wide = named(mode, "job").set(Tags.CACHE_NAME, mode);
      assertEquals("one", first(named(mode, "")));
      assertEquals("one", first(wide));
      database.execute("update ref set v = 'changed'");
      assertEquals("changed", first(named(mode, "")));
      assertEquals("one", first(wide));
      assertEquals("changed", first(wide.copy().set(Tags.RELOAD, "Y")));
      database.statements.clear();
      assertEquals("changed", first(wide));
      assertEquals(List.of(), database.statements);
    }
  }

  @Test
  public void aServerCacheOutlivesItsJobUntilItsMaximumAge() {
    Settings settings = named("full", "server").set(Tags.MAX_AGE, "1500ms");
    assertEquals(values("one"), lookUp(database, settings, "Integer", 1L));
    database.execute("update ref set v = 'changed'");
    assertEquals(values("one"), lookUp(database, settings, "Integer", 1L));
    assertContains(
        "nothing has filled",
        transformation().lookup("other", fromCache().set(Tags.CACHE_SCOPE, "server")).failure());
    awaitFreedMemory();
    assertEquals(values("changed"), lookUp(database, settings, "Integer", 1L));
    awaitFreedMemory();
  }

  private void awaitFreedMemory() {
    for (int tries = 0; tries < 400 && Storage.totalHeapBytes() != heapBefore; tries++) {
      LockSupport.parkNanos(50_000_000);
    }
  }

  @Test
  public void clashingDefinitionsShowTheirDifference() {
    first(named("full", "job"));
    String message = transformation().lookup("other", named("partial", "job")).failure();
    assertContains(
        "defined differently by the step \"lookup\": mode is \"partial\" here and \"full\" there",
        message);
    assertContains(
        "one of the two writes it", transformation().writer("writer", writing()).failure());
  }

  @Test
  public void runsWithOtherParametersNeverSeeEachOthersRows() {
    Settings settings =
        named("full", "job").set(Tags.TABLE, "").set(Tags.QUERY, "select k, ${COLUMN} v from ref");
    for (String column : List.of("v", "w", "v")) {
      TestRun run = transformation();
      run.variables.put("COLUMN", column);
      assertEquals(
          values(column.equals("v") ? "one" : "uno"),
          run.lookup("lookup", settings).keys("Integer", 1L).run().column(1));
    }
    assertContains(
        "different parameters", transformation().lookup("byName", fromCache()).failure());
  }

  @Test
  public void aWritersCacheLivesForTheJobAndIsSwappedWhole() {
    transformation().writer("writer", writing()).rows(LAYOUT, rows(row(1L, "old"))).run();
    List<Object> seen = new ArrayList<>();
    List<Object[]> keys = Collections.nCopies(BaseStep.BATCH + 1, row(1L));
    transformation()
        .lookup("lookup", fromCache())
        .rows("k Integer", keys)
        .into(
            row -> {
              if (seen.isEmpty()) {
                transformation()
                    .writer("writer", writing())
                    .rows(LAYOUT, rows(row(1L, "new")))
                    .run();
              }
              seen.add(row[1]);
            })
        .run();
    assertEquals(Collections.nCopies(keys.size(), "old"), seen);
    assertEquals("new", first(fromCache()));
  }

  @Test
  public void aMergeUpsertsAndDeletesByKey() {
    Settings merge =
        writing()
            .set(Tags.WRITE_MODE, "merge")
            .set(Tags.DELETE_FIELD, "gone")
            .add(Tags.WRITER_KEYS, new Settings().set(Tags.FIELD, "k"));
    String layout = LAYOUT + ", gone String";
    transformation()
        .writer("writer", merge)
        .rows(layout, rows(row(1L, "a", "N"), row(2L, "b", null), row(3L, "c", "N")))
        .run();
    transformation()
        .writer("writer", merge)
        .rows(
            layout, rows(row(2L, "", "Y"), row(4L, "x", "N"), row(3L, "C", "N"), row(4L, "d", "N")))
        .run();
    TestCopy reader = transformation().reader("reader", writing()).run();
    assertEquals(values("a", "C", "d"), reader.column(1));
    assertEquals(2, reader.declared.size());
    assertContains(
        "the cache has the columns",
        transformation()
            .writer("writer", merge)
            .rows("k Integer, gone String", rows(row(1L, "N"), row(2L, "N")))
            .failure());
  }

  @Test
  public void aCacheThatNobodyFillsOrWhoseWriterFailedIsAnError() {
    assertContains(
        "nothing has filled the cache \"c\"",
        transformation().lookup("lookup", fromCache()).failure());
    transformation().writer("writer", writing()).rows(LAYOUT, rows(row(1L, "old"))).run();
    TestRun run = transformation();
    run.cutShort();
    run.writer("writer", writing()).rows(LAYOUT, rows(row(1L, "half")));
    assertContains(
        "\"writer\" failed or was stopped",
        run.lookup("lookup", fromCache()).keys("Integer", 1L).failure());
    assertContains(
        "\"writer\" failed or was stopped",
        transformation().lookup("later", fromCache()).failure());
  }

  @Test
  public void aLookupThatFeedsTheWriterGetsTheVersionBefore() {
    transformation().writer("writer", writing()).rows(LAYOUT, rows(row(1L, "old"))).run();
    TestRun run = transformation();
    run.paths.add(List.of("lookup", "writer"));
    CompletableFuture<Boolean> looked = new CompletableFuture<>();
    run.lookup("lookup", fromCache())
        .keys("Integer", 1L)
        .into(row -> looked.complete(row[1].equals("old")));
    run.writer("writer", writing())
        .rows(
            new ListInput(
                ListInput.layout(LAYOUT),
                Stream.generate(() -> row(1L, "was old: " + looked.join())).limit(1).iterator()))
        .run();
    assertEquals("was old: true", first(fromCache()));
  }

  @Test
  public void stepsThatWouldWaitInARingAreRefused() {
    TestRun run = transformation();
    run.paths.addAll(List.of(List.of("reads c", "writes d"), List.of("reads d", "writes c")));
    for (String name : List.of("c", "d")) {
      run.lookup("reads " + name, fromCache().set(Tags.CACHE_NAME, name));
      TestCopy writer = run.writer("writes " + name, writing().set(Tags.CACHE_NAME, name));
      writer.rows(
          new ListInput(
              ListInput.layout(LAYOUT),
              Stream.generate(() -> row(1L, ""))
                  .takeWhile(
                      row -> {
                        Waits.sleep(10_000, writer);
                        return false;
                      })
                  .iterator()));
    }
    assertContains("waits for rows that can pass here only once", run.failure());
  }

  @Test
  public void mainRowsAreSpooledWhileTheReferenceWaitsForThem() {
    int count = 45_000;
    CompletableFuture<Boolean> mainDrained = new CompletableFuture<>();
    TestRun run = transformation();
    TestCopy lookup = run.lookup("lookup", fromCache());
    lookup.rows(
        new ListInput(
            ListInput.layout("k Integer"),
            LongStream.range(0, count)
                .mapToObj(k -> k == count - 1 && mainDrained.complete(true) ? row(1L) : row(k))
                .iterator()));
    run.writer("writer", writing())
        .rows(
            new ListInput(
                ListInput.layout(LAYOUT),
                Stream.generate(() -> row(1L, "" + mainDrained.join())).limit(1).iterator()))
        .run();
    assertEquals(
        LongStream.range(0, count - 1).boxed().collect(toList()),
        lookup.column(0).subList(0, count - 1));
    assertEquals("true", lookup.column(1).get(count - 1));
  }

  @Test
  public void copiesSeeTheWholeReferenceInItsArrivalOrder() {
    TestRun run = transformation();
    Settings settings =
        simple("")
            .set(Tags.SOURCE, "stream")
            .set(Tags.REFERENCE_STEP, "ref")
            .set(Tags.MULTIPLE, "all");
    TestCopy first =
        run.lookup("lookup", settings)
            .keys("Integer", 1L)
            .referenceRows(LAYOUT, rows(row(1L, "z"), row(1L, "x")));
    TestCopy second =
        run.lookup("lookup", settings)
            .keys("Integer", 1L)
            .referenceRows(LAYOUT, rows(row(1L, "y"), row(1L, "w")))
            .run();
    assertEquals(values("z", "y", "x", "w"), first.column(1));
    assertEquals(first.column(1), second.column(1));
  }

  /** A server keeps the steps of its finished runs. */
  @Test
  public void aFinishedStepHoldsNoRows() {
    database.execute("insert into ref select x, repeat('x', 1000), '' from system_range(3, 30000)");
    LongSupplier liveHeap =
        () -> {
          System.gc();
          return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        };
    TestRun run = transformation();
    run.lookup("lookup", named("full", "")).keys("Integer", 1L);
    run.reader("reader", writing()).into(row -> {});
    run.writer(
            "writer", writing().set(Tags.CACHE_NAME, "d").set(Tags.CACHE_SCOPE, "transformation"))
        .rows(LAYOUT, Collections.nCopies(30_000, row(1L, "x".repeat(1000))))
        .into(row -> {});
    long before = liveHeap.getAsLong();
    run.run();
    assertTrue(liveHeap.getAsLong() - before < 10_000_000);
    assertContains("entries=30000", run.logged());
  }

  @Test
  public void rowsReadInATransactionDoNotOutliveTheRun() throws SQLException {
    Connection shared = database.beginSharedTransaction();
    try (Statement statement = shared.createStatement()) {
      statement.execute("update ref set v = 'uncommitted'");
    }
    assertEquals("uncommitted", first(named("full", "job")));
    shared.rollback();
    assertEquals("one", first(named("full", "job")));
  }
}
