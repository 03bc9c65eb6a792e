package org.cachedlookup.scenario;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.Lookups.ids;
import static org.cachedlookup.harness.Lookups.named;
import static org.cachedlookup.harness.Lookups.sorted;
import static org.cachedlookup.harness.Rows.row;
import static org.junit.Assert.assertEquals;

import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Before;
import org.junit.Test;

/** No row is lost or invented on its way out, whatever the hops and copies. */
public class RoutingTest extends Scenario {
  private static final int ROWS = 600;
  private static final List<Long> EVEN = ids(ROWS, id -> id % 2 == 0);
  private static final List<Long> ODD = ids(ROWS, id -> id % 2 == 1);

  private Settings lookup;

  @Before
  public void evenIdsMatch() throws SQLException {
    lookup = Lookups.inTable(database.reps(ROWS, id -> id % 2 == 0));
  }

  private Flow split() {
    Flow flow = flow().through(Rows.ids(ROWS), lookup.set(Tags.NO_MATCH_STEP, "unknown"));
    flow.sink("unknown").from("lookup");
    flow.buffer = 50;
    return flow;
  }

  @Test
  public void aCascadeKeepsEveryRowWithCopiesOnEitherSide() throws Exception {
    Settings second =
        Lookups.inTable(database.reps(ROWS, id -> id % 3 == 0))
            .set(Tags.MODE, "partial")
            .set(Tags.NO_MATCH_STEP, "unknown");
    for (int[] copies :
        new int[][] {{1, 1, 1, 1}, {1, 3, 1, 2}, {3, 1, 2, 1}, {3, 3, 3, 3}, {2, 3, 4, 2}}) {
      Flow flow = flow();
      flow.buffer = 50;
      flow.source("in", Rows.ids(ROWS));
      flow.lookup("first", lookup.set(Tags.NO_MATCH_STEP, "second")).copies(copies[0]).from("in");
      flow.lookup("second", second).copies(copies[1]).from("first");
      flow.sink("out").copies(copies[2]).from("first", "second");
      flow.sink("unknown").copies(copies[3]).from("second");
      flow.safeMode = copies[0] == 2;
      Execution run = flow.run().succeeds();
      assertEquals(
          named(LongStream.rangeClosed(1, ROWS).filter(id -> id % 2 == 0 || id % 3 == 0)),
          sorted(run.rows("out")));
      assertEquals(ids(ROWS, id -> id % 2 != 0 && id % 3 != 0), run.sortedIds("unknown"));
    }
  }

  @Test
  public void matchesAreDealtOutAmongTheMainHopsInOrder() throws Exception {
    Flow flow = split();
    flow.sink("other").from("lookup");
    Execution run = flow.run().succeeds();
    assertEquals(ids(ROWS, id -> id % 4 == 2), run.column("out", 0));
    assertEquals(ids(ROWS, id -> id % 4 == 0), run.column("other", 0));
    assertEquals(ODD, run.column("unknown", 0));
  }

  @Test
  public void copiedMatchesShareNoArrayAndNoMatchesAreNotCopied() throws Exception {
    Flow flow = split();
    flow.box("lookup").copying();
    flow.box("unknown").copies(2);
    Settings overwrite =
        lookup
            .copy()
            .set(Tags.NO_MATCH_STEP, "")
            .setItems(
                Tags.RETURNS,
                List.of(Lookups.column("id").set(Tags.NAME, "name").set(Tags.OVERWRITE, "Y")));
    flow.lookup("overwrite", overwrite).from("lookup");
    Execution run = flow.run().succeeds();
    assertEquals(named(EVEN.stream().mapToLong(id -> id)), run.rows("out"));
    assertEquals(ROWS / 2, (long) run.counters("overwrite").get(1));
    assertEquals(ODD, run.sortedIds("unknown"));
  }

  @Test
  public void eachPartitionOfATargetGetsItsOwnRows() throws Exception {
    for (String partitioned : List.of("out", "unknown")) {
      Flow flow = split();
      flow.box("lookup").copies(Flow.PARTITIONS);
      flow.box(partitioned).partitionedBy("id");
      Map<Long, Integer> copies = new ConcurrentHashMap<>();
      Execution run =
          Host.CURRENT
              .load(flow)
              .watch(partitioned, (copy, row) -> copies.put((Long) row.get(0), copy))
              .run()
              .succeeds();
      assertEquals(
          (partitioned.equals("out") ? EVEN : ODD)
              .stream().collect(Collectors.toMap(id -> id, id -> (int) (id % Flow.PARTITIONS))),
          copies);
      assertEquals(
          partitioned.equals("out") ? ODD : EVEN,
          run.sortedIds(partitioned.equals("out") ? "unknown" : "out"));
    }
  }

  @Test
  public void aMirroredTargetGetsEveryRowInEachCopy() throws Exception {
    Flow flow = split();
    flow.box("unknown").mirrored();
    Execution run = flow.run().succeeds();
    assertEquals(
        ODD.stream()
            .flatMap(id -> Collections.nCopies(Flow.PARTITIONS, id).stream())
            .collect(toList()),
        run.sortedIds("unknown"));
    assertEquals(EVEN, run.column("out", 0));
  }

  @Test
  public void aPartitionedLookupFindsEveryMatch() throws Exception {
    Flow flow = split();
    flow.box("lookup").partitionedBy("id");
    Execution run = flow.run().succeeds();
    assertEquals(EVEN, run.sortedIds("out"));
    assertEquals(ODD, run.sortedIds("unknown"));
  }

  private Flow rejecting(Rows rows, String limits) {
    Flow flow = flow().through(rows, lookup.set(Tags.NO_MATCH, "error"));
    flow.box("lookup").errorsTo("errors", limits);
    flow.sink("errors").from("lookup");
    return flow;
  }

  @Test
  public void noMatchedRowReachesAnErrorStepWithSeveralCopies() throws Exception {
    Flow flow = rejecting(Rows.ids(ROWS), "");
    flow.box("errors").copies(3);
    Execution run = flow.run().succeeds();
    assertEquals(EVEN, run.column("out", 0));
    assertEquals(ODD, run.sortedIds("errors"));
  }

  @Test
  public void theLimitsOnErrorsHold() throws Exception {
    rejecting(Rows.ids(ROWS), "<max_errors>299</max_errors>").run().failsWith("299");
    rejecting(Rows.ids(ROWS), "<max_errors>300</max_errors>").run().succeeds();
    // The only errors come before the minimum of rows is reached.
    Flow early =
        rejecting(
            Rows.generated("id Integer", 80, row -> new Object[] {2L}),
            "<max_pct_errors>10</max_pct_errors><min_pct_rows>100</min_pct_rows>");
    Execution run = Host.CURRENT.load(early).start();
    IntStream.range(0, 20).forEach(row -> run.inletOf("in").offer(new Object[] {1L}));
    Execution.until(() -> run.rows("errors").size() == 20);
    run.feed("in");
    run.await().failsWith("20 of 100", "10%");
  }

  @Test
  public void aLazyValueThatDoesNotParseIsARowError() throws Exception {
    Execution run = rejecting(Rows.of("id Integer", 2, "four", 6).lazy(), "").run().succeeds();
    assertEquals(row(2, 6), run.column("out", 0));
    assertEquals(row("four"), run.column("errors", 0));
  }

  @Test
  public void aDisabledHopNeverSwallowsRows() throws Exception {
    Flow redirecting = split();
    redirecting.disable("lookup", "unknown");
    redirecting.run().failsWith("no_match_step", "unknown");
    lookup.set(Tags.NO_MATCH_STEP, "");
    Flow rejecting = rejecting(Rows.ids(ROWS), "");
    rejecting.disable("lookup", "errors");
    rejecting.run().failsWith("error hop");
  }

  @Test
  public void statisticsTakeTheirOwnHopAndVariables() throws Exception {
    lookup.set(Tags.STATISTICS_STEP, "audit").set(Tags.STATISTICS_VARIABLES, "REPS_");
    Flow flow = split();
    flow.box("lookup").copies(2);
    flow.sink("audit").from("lookup");
    Execution run = Host.CURRENT.inJob(flow::run);
    assertEquals(0, run.errors());
    assertEquals(1, run.rows("audit").size());
    assertEquals(Host.CURRENT.open(flow).layout("lookup", "audit"), run.layout("audit"));
    int noMatches = List.of(run.layout("audit").split(", ")).indexOf("no_matches Integer");
    assertEquals(row(ROWS / 2), run.column("audit", noMatches));
    assertEquals("300", run.variable("REPS_no_matches"));
    assertEquals(EVEN, run.sortedIds("out"));
  }

  @Test
  public void inputsThatStoreAFieldDifferentlyAreBothRead() throws Exception {
    Flow flow = flow().through(Rows.of("id Integer", 2, 4).lazy(), lookup);
    flow.source("indexed", Rows.of("id Integer", 8, 6).indexed());
    flow.box("lookup").from("indexed");
    assertEquals(named(LongStream.of(2, 4, 6, 8)), sorted(flow.run().succeeds().rows("out")));
  }

  @Test
  public void inputsWithOtherFieldsAreRefused() throws Exception {
    Flow flow = flow().through(Rows.of("id Integer, code Integer", 2, 4), lookup);
    flow.box("lookup").from("other");
    flow.source("other", Rows.of("id Integer, code String", 2, "4"));
    flow.run().failsWith("code String", "code Integer");
    flow.source("other", Rows.of("code Integer, id Integer", 2, 4));
    flow.safeMode = true;
    flow.run().failsWith("same order");
  }

  @Test
  public void batchingRowSetsLoseNoRow() throws Exception {
    String property = Host.CURRENT.property("BATCHING_ROWSET");
    System.setProperty(property, "Y");
    try {
      Flow flow = split();
      flow.buffer = 140;
      Execution run = flow.run().succeeds();
      assertEquals(EVEN, run.column("out", 0));
      assertEquals(ODD, run.column("unknown", 0));
    } finally {
      System.clearProperty(property);
    }
  }
}
