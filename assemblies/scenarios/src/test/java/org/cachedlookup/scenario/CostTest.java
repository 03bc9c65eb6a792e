package org.cachedlookup.scenario;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** What each mode asks of the database, counted at the driver. */
@RunWith(Parameterized.class)
public class CostTest extends Scenario {
  private final TestDatabase.Kind kind;

  public CostTest(TestDatabase.Kind kind) {
    super(kind);
    this.kind = kind;
  }

  @Parameters(name = "{0}")
  public static List<TestDatabase.Kind> databases() {
    return List.of(TestDatabase.Kind.H2, TestDatabase.Kind.POSTGRESQL);
  }

  /** The queries in full, partial and no-cache mode. */
  private List<Long> queries(String batchSize, long... ids) throws Exception {
    List<Long> queries = new ArrayList<>();
    for (String mode : Lookups.MODES) {
      String reps = database.reps(5);
      Settings lookup = Lookups.inTable(reps).set(Tags.MODE, mode).set(Tags.BATCH_SIZE, batchSize);
      Execution run =
          flow()
              .through(Rows.of("id Integer", Arrays.stream(ids).boxed().toArray()), lookup)
              .run()
              .succeeds();
      assertEquals(Lookups.named(Arrays.stream(ids)), run.rows("out"));
      assertEquals(database.queries(reps), figure(run, "queries"));
      queries.add(database.queries(reps));
    }
    return queries;
  }

  private void assertCosts(List<Long> expected, long... ids) throws Exception {
    assertEquals(expected, queries("1", ids));
    List<Long> batched = queries("", ids);
    IntStream.range(0, 3)
        .forEach(mode -> assertTrue(batched.toString(), batched.get(mode) <= expected.get(mode)));
  }

  @Test
  public void keysInOrderCostOneFiveAndFive() throws Exception {
    assertCosts(List.of(1L, 5L, 5L), 1, 2, 3, 4, 4, 4, 5);
  }

  @Test
  public void keysOutOfOrderCostOneFiveAndSix() throws Exception {
    assertCosts(List.of(1L, 5L, 6L), 2, 4, 4, 3, 4, 1, 5);
  }

  @Test
  public void sixteenColoursInAnotherCaseAreAskedForOnceEach() throws Exception {
    if (kind == TestDatabase.Kind.POSTGRESQL) {
      database.execute("create extension if not exists citext");
    }
    String colours =
        database.table(
            "id "
                + (kind == TestDatabase.Kind.H2 ? "varchar_ignorecase(20)" : "citext")
                + ", name int",
            IntStream.range(0, 16)
                .mapToObj(colour -> "('colour " + colour + "', " + colour + ")")
                .collect(joining(", ")));
    Rows rows = Rows.generated("id String", 2517, row -> new Object[] {"COLOUR " + row * 7 % 16});
    Execution run =
        flow().through(rows, Lookups.inTable(colours).set(Tags.MODE, "partial")).run().succeeds();
    assertEquals(
        LongStream.range(0, 2517).mapToObj(row -> row * 7 % 16).collect(toList()),
        run.column("out", 1));
    assertEquals(16, figure(run, "keys_asked"));
    assertEquals(2501, figure(run, "cache_hits"));
  }
}
