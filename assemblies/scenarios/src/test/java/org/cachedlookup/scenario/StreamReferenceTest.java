package org.cachedlookup.scenario;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.Lookups.column;
import static org.cachedlookup.harness.Lookups.key;
import static org.cachedlookup.harness.Lookups.named;
import static org.cachedlookup.harness.Lookups.sorted;
import static org.cachedlookup.harness.Rows.row;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import java.math.BigDecimal;
import java.net.InetAddress;
import java.sql.Timestamp;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;

/** A hop as the reference. */
public class StreamReferenceTest extends Scenario {
  private Flow flow(Rows input, Rows reference, Settings lookup) {
    Flow flow = flow().through(input, lookup);
    flow.source("reference", reference);
    flow.box("lookup").from("reference");
    flow.buffer = 100;
    return flow;
  }

  @Test
  public void everyCopySeesTheWholeReferenceOnceHoweverItIsSent() throws Exception {
    for (int[] copies : new int[][] {{1, 1}, {1, 4}, {3, 1}, {3, 3}, {2, 3}}) {
      for (boolean copying : List.of(false, true)) {
        // With "all", a reference row that was counted twice would show as a row too many.
        Flow flow =
            flow(
                Rows.ids(500),
                Lookups.reps(500),
                Lookups.inStream("reference").set(Tags.MULTIPLE, "all"));
        flow.box("reference").copies(copies[0]);
        flow.box("lookup").copies(copies[1]);
        if (copying) {
          flow.box("reference").copying();
        }
        assertEquals(
            Arrays.toString(copies) + copying,
            named(500),
            sorted(flow.run().succeeds().rows("out")));
      }
    }
  }

  @Test
  public void aPartitionedOrMirroredLookupSeesTheWholeReferenceOnce() throws Exception {
    Flow flow =
        flow(
            Rows.ids(50),
            Lookups.reps(50),
            Lookups.inStream("reference").set(Tags.MULTIPLE, "all"));
    flow.box("lookup").partitionedBy("id");
    assertEquals(named(50), sorted(flow.run().succeeds().rows("out")));
    flow.box("lookup").mirrored();
    assertEquals(50 * Flow.PARTITIONS, flow.run().succeeds().rows("out").size());
  }

  @Test
  public void oneSourceFeedsBothInputsFarBeyondTheBuffer() throws Exception {
    int count = 30_000;
    Rows staff =
        Rows.generated(
            "id Integer, name String, boss Integer",
            count,
            row -> new Object[] {row + 1, "rep " + (row + 1), count - row});
    for (Rows stored : List.of(staff, staff.lazy())) {
      Flow flow = flow();
      flow.buffer = 200;
      flow.source("staff", stored).copying();
      flow.step("reference", "Dummy", "").from("staff");
      Settings lookup =
          Lookups.inStream("reference")
              .setItems(Tags.KEYS, List.of(key("id", "=", "boss")))
              .setItems(Tags.RETURNS, List.of(column("name").set(Tags.NAME, "boss_name")));
      flow.lookup("lookup", lookup).from("staff", "reference");
      flow.sink("out").from("lookup");
      assertEquals(
          LongStream.rangeClosed(1, count)
              .mapToObj(id -> row(id, "rep " + id, count + 1 - id, "rep " + (count + 1 - id)))
              .collect(toList()),
          flow.run().succeeds().rows("out"));
    }
  }

  @Test
  public void everyTypeIsAKeyAndAValueThroughASpool() throws Exception {
    Timestamp instant = Timestamp.valueOf("2024-03-31 12:30:00.123456789");
    Map<String, List<Object>> values =
        Map.of(
            "String", List.of("Zoë 😀", "zoë 😀"),
            "Integer", List.of(Long.MIN_VALUE, Long.MAX_VALUE),
            "Number", List.of(0.1, 0.30000000000000004),
            "BigNumber",
                List.of(
                    new BigDecimal("123456789012345678901234567890.5"), new BigDecimal("-0.001")),
            "Date", List.of(new Date(1_700_000_000_123L), new Date(1_700_000_000_124L)),
            "Timestamp", List.of(instant, Timestamp.from(instant.toInstant().plusNanos(1))),
            "Boolean", List.of(true, false),
            "Binary", List.of(new byte[] {0, -1}, new byte[] {0}),
            "Internet Address",
                List.of(
                    InetAddress.getByAddress(new byte[] {127, 0, 0, 1}),
                    InetAddress.getByAddress(new byte[16])));
    for (Map.Entry<String, List<Object>> type : values.entrySet()) {
      Object first = type.getValue().get(0);
      Object second = type.getValue().get(1);
      String fields = "id " + type.getKey() + ", name " + type.getKey();
      Flow flow =
          flow(
              Rows.generated(
                  "id " + type.getKey(),
                  12_000,
                  row -> new Object[] {row % 2 == 0 ? second : first}),
              Rows.of(fields, first, second, second, first),
              Lookups.inStream("reference"));
      flow.buffer = 1000;
      Execution run = Host.CURRENT.load(flow).start();
      run.feed("in");
      Execution.until(() -> run.counters("lookup").get(0) > 10_000 || run.isStopped());
      run.feed("reference");
      List<List<Object>> rows = run.await().succeeds().rows("out");
      assertEquals(fields, run.layout("out"));
      assertEquals(12_000, rows.size());
      for (int row = 0; row < rows.size(); row++) {
        assertArrayEquals(
            fields,
            row % 2 == 0 ? new Object[] {second, first} : new Object[] {first, second},
            rows.get(row).toArray());
      }
    }
  }

  @Test
  public void aLazyOrIndexedReferenceGivesNormalValues() throws Exception {
    for (Rows reference : List.of(Lookups.reps(9).lazy(), Lookups.reps(9).indexed())) {
      assertEquals(
          named(9),
          flow(Rows.ids(9), reference, Lookups.inStream("reference")).run().succeeds().rows("out"));
    }
  }

  @Test
  public void anEmptyReferenceStillHasItsTypes() throws Exception {
    Execution run =
        flow(
                Rows.ids(1),
                Rows.of("id Integer, name Date"),
                Lookups.inStream("reference").set(Tags.NO_MATCH, "keep"))
            .run()
            .succeeds();
    assertEquals(List.of(row(1, null)), run.rows("out"));
    assertEquals("id Integer, name Date", run.layout("out"));
  }

  @Test
  public void emptyTextIsNullUnlessTheHostIsToldOtherwise() throws Exception {
    Flow flow =
        flow(
            Rows.of("id String", ""),
            Rows.of("id String, name String", "", "blank"),
            Lookups.inStream("reference").set(Tags.NO_MATCH, "keep"));
    assertEquals(row((Object) null), flow.run().succeeds().column("out", 1));
    String property = Host.CURRENT.property("EMPTY_STRING_DIFFERS_FROM_NULL");
    System.setProperty(property, "Y");
    try {
      assertEquals(row("blank"), flow.run().succeeds().column("out", 1));
    } finally {
      System.setProperty(property, "N");
    }
  }

  @Test
  public void aReferenceHopThatNothingWouldReadIsRefused() throws Exception {
    Settings lookup = Lookups.inTable(database.reps(1)).set(Tags.REFERENCE_STEP, "reference");
    flow(Rows.ids(1), Lookups.reps(500), lookup).run().failsWith("reference_step", "\"stream\"");
  }
}
