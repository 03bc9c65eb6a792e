package org.cachedlookup.match;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.MODES;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.row;
import static org.cachedlookup.testing.Lookups.rows;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cachedlookup.base.Limits;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.cachedlookup.value.Conversion;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

/** Ranges over groups large enough to be indexed, and the settings that go with them. */
public class RangesTest {
  private TestDatabase database;

  @Before
  public void open() throws SQLException {
    database = TestDatabase.open(TestDatabase.Product.H2);
  }

  @After
  public void close() throws SQLException {
    database.close();
  }

  @Test
  public void overlappingAndNestedRangesEqualTheConsole() throws SQLException {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      List<Object[]> reference = drawRanges(random, seed % 4);
      String from = List.of("<", "<=").get(random.nextInt(2));
      String until = List.of(">", ">=", "").get(random.nextInt(3));
      boolean open = random.nextBoolean();
      String multiple = List.of("first", "last", "all").get(random.nextInt(3));
      String column = List.of("lo", "hi").get(random.nextInt(2));
      boolean descending = random.nextBoolean();
      String order =
          column
              + (descending ? " desc" : "")
              + (random.nextBoolean() ? " nulls first" : " nulls last")
              + ", v";
      Settings settings =
          bare("full")
              .set(Tags.MULTIPLE, multiple)
              .set(Tags.ORDER_BY, order)
              .set(Tags.NO_MATCH, "drop")
              .add(Tags.RETURNS, returned("v"));
      settings.add(Tags.KEYS, key("lo", from, "k").set(Tags.NULL_IS_OPEN, open ? "Y" : "N"));
      String where = "(lo " + from + " ?" + (open ? " or lo is null)" : ")");
      if (!until.isEmpty()) {
        settings.add(Tags.KEYS, key("hi", until, "k").set(Tags.NULL_IS_OPEN, open ? "Y" : "N"));
        where += " and (hi " + until + " ?" + (open ? " or hi is null)" : ")");
      }
      if (random.nextBoolean()) {
        settings.add(Tags.KEYS, key("g", "=", "g"));
        where += " and g = 1";
      }
      List<Object[]> rows =
          random
              .doubles(25)
              .mapToObj(x -> row(Math.floor(x * 2200 - 100) / 2, 1L))
              .collect(toList());
      List<Object> expected = new ArrayList<>();
      for (Object[] row : rows) {
        List<String> all =
            database.select(
                "select v from ref where "
                    + where.replace("?", row[0].toString())
                    + " order by "
                    + order);
        int skipped = multiple.equals("last") ? Math.max(0, all.size() - 1) : 0;
        all.stream()
            .skip(skipped)
            .limit(multiple.equals("all") ? Long.MAX_VALUE : 1)
            .map(Long::valueOf)
            .forEach(expected::add);
      }
      List<Settings> variants =
          MODES.stream().map(mode -> settings.copy().set(Tags.MODE, mode)).collect(toList());
      variants.add(settings.copy().set(Tags.MEMORY_LIMIT_MB, "0.001"));
      variants.add(settings.copy().set(Tags.SOURCE, "stream").set(Tags.REFERENCE_STEP, "ref"));
      for (Settings variant : variants) {
        TestCopy lookup =
            new TestRun(database)
                .lookup("lookup", variant)
                .rows("k Number, g Integer", rows)
                .referenceRows("g Integer, lo Integer, hi Integer, v Integer", reference);
        assertEquals("seed " + seed + " " + variant, expected, lookup.run().column(2));
      }
    }
  }

  /** Disjoint, overlapping, concentric or mixed ranges. */
  private List<Object[]> drawRanges(Random random, int shape) {
    List<Object[]> rows = new ArrayList<>();
    for (long v = 0; v < 400; v++) {
      int form = shape == 3 ? random.nextInt(3) : shape;
      long low = form == 0 ? v * 2 : form == 1 ? random.nextInt(1000) : v;
      long high = form == 0 ? low + 2 : form == 1 ? low + random.nextInt(40) : 900 - v;
      rows.add(
          row(
              (long) random.nextInt(2),
              random.nextInt(150) == 0 ? null : low,
              random.nextInt(150) == 0 ? null : high,
              v));
    }
    Collections.shuffle(rows, random);
    database.execute(
        "drop table if exists ref",
        "create table ref (g int, lo int, hi int, v int)",
        "insert into ref values "
            + rows.stream()
                .map(row -> Arrays.toString(row).replace('[', '(').replace(']', ')'))
                .collect(joining(", ")));
    return rows;
  }

  private static Settings asOf(String mode) {
    return bare(mode)
        .add(Tags.KEYS, key("currency", "=", "currency"))
        .add(Tags.KEYS, key("since", "<=", "day"))
        .set(Tags.MULTIPLE, "first")
        .set(Tags.ORDER_BY, "since desc")
        .add(Tags.RETURNS, returned("v"));
  }

  @Test
  public void partialModeAsksOnceForEachEqualityKey() {
    database.execute(
        "create table ref as select 'C' || mod(x, 3) currency, date '2020-01-01' + cast(x as int) since, x v from system_range(0, 2999)");
    List<Object[]> rows =
        IntStream.range(0, 900)
            .mapToObj(i -> row("C" + i % 3, LocalDate.of(2020, 1, 1).plusDays(i + 1).toString()))
            .collect(toList());
    TestCopy lookup =
        new TestRun(database)
            .lookup("lookup", asOf("partial").set(Tags.BATCH_SIZE, "1"))
            .rows("currency String, day String", rows)
            .run();
    assertEquals(LongStream.range(0, 900).boxed().collect(toList()), lookup.column(2));
    assertEquals(3, database.statements.size());
  }

  @Test
  public void aGroupPastTheLimitIsAskedByItsWholeKey() {
    database.execute(
        "create table ref as select 'big' currency, x * 2 since, x v from system_range(0, "
            + Limits.GROUP_ROWS
            + ")",
        "insert into ref values ('few', 0, -1)",
        "create index on ref (currency, since)");
    List<Object[]> rows =
        rows(row("big", 7L), row("few", 7L), row("big", 30_001L), row("big", -1L), row("big", 7L));
    for (String mode : MODES) {
      TestCopy lookup =
          new TestRun(database)
              .lookup("lookup", asOf(mode).set(Tags.BATCH_SIZE, "3"))
              .rows("currency String, day Integer", rows)
              .run();
      assertEquals(mode, values(3L, -1L, 15_000L, null, 3L), lookup.column(2));
      assertTrue(mode, mode.equals("full") || lookup.figure(Figure.BYTES) < 2000);
    }
  }

  @Test
  public void largeGroupsAndLargeAnswersAreRightInBatchesThatOverlap() {
    database.execute(
        "create table ref as select 'big' currency, x * 2 since, x v, '' note from system_range(0, "
            + Limits.GROUP_ROWS
            + ")",
        "alter table ref alter note varchar",
        "alter table ref alter currency varchar",
        "insert into ref select 'c' || x, 0, -x, repeat('x', 200000) from system_range(0, 399)",
        "create index on ref (currency, since)");
    List<Object[]> rows =
        LongStream.range(0, 1200)
            .mapToObj(i -> i % 50 == 0 ? row("big", i) : row("c" + i % 400, i))
            .collect(toList());
    for (String mode : List.of("partial", "none")) {
      List<Object> found = new ArrayList<>();
      Settings settings =
          asOf(mode).set(Tags.BATCH_SIZE, "300").add(Tags.RETURNS, returned("note"));
      new TestRun(database)
          .lookup("lookup", settings)
          .rows("currency String, day Integer", rows)
          .into(row -> found.add(row[2]))
          .run();
      assertEquals(
          LongStream.range(0, 1200)
              .map(i -> i % 50 == 0 ? i / 2 : -(i % 400))
              .boxed()
              .collect(toList()),
          found);
    }
  }

  @Test
  public void onlyADateBeforeTheFirstVersionFallsBack() {
    database.execute(
        "create table ref (k int, lo int, hi int, v int)",
        "insert into ref values (1, 30, 40, 2), (1, 10, 20, 1), (2, 10, null, 3)");
    List<Object[]> rows =
        rows(
            row(1L, 5L),
            row(1L, 25L),
            row(1L, 35L),
            row(1L, 45L),
            row(2L, 5L),
            row(2L, 99L),
            row(3L, 5L));
    for (String mode : MODES) {
      Settings settings =
          simple(mode)
              .add(Tags.KEYS, key("lo", "<=", "day"))
              .add(Tags.KEYS, key("hi", ">", "day").set(Tags.NULL_IS_OPEN, "Y"))
              .set(Tags.FALL_BACK_TO_EARLIEST, "Y");
      assertEquals(
          mode,
          values(1L, null, 2L, null, 3L, 3L, null),
          new TestRun(database)
              .lookup("lookup", settings)
              .rows("k Integer, day Integer", rows)
              .run()
              .column(2));
    }
  }

  @Test
  public void anOpenStartIsTheEarliestOfAll() {
    database.execute(
        "create table ref (currency varchar, since int, v int)",
        "insert into ref values ('a', null, 1), ('a', 10, 2)",
        "set default_null_ordering high");
    for (String mode : MODES) {
      Settings settings = asOf(mode);
      settings.items(Tags.KEYS).get(1).set(Tags.NULL_IS_OPEN, "Y");
      assertEquals(
          values(1L, 2L),
          new TestRun(database)
              .lookup("lookup", settings)
              .rows("currency String, day Integer", rows(row("a", 5L), row("a", 15L)))
              .run()
              .column(2));
    }
  }

  @Test
  public void addressesFindTheirRangeOfNumbers() {
    database.execute(
        "create table ref (lo bigint, hi bigint, v int)",
        "insert into ref values (167772160, 167772415, 1), (3232235520, 3232235775, 2)");
    Object[] addresses =
        Stream.of("10.0.0.7", "192.168.0.255", "10.0.1.0")
            .map(text -> Conversion.toField(FieldType.INTERNET_ADDRESS, text))
            .toArray();
    for (String mode : MODES) {
      Settings settings =
          bare(mode)
              .add(Tags.KEYS, key("lo", "<=", "k"))
              .add(Tags.KEYS, key("hi", ">=", "k"))
              .add(Tags.RETURNS, returned("v"));
      assertEquals(values(1L, 2L, null), lookUp(database, settings, "Internet Address", addresses));
    }
  }

  @Test
  public void answersTooLargeForOneBatchComeInSmallerOnes() {
    database.execute(
        "create table ref as select x k, repeat('x', 1000000) v from system_range(1, 40)");
    List<Object> found =
        lookUp(
            database, simple("none"), "Integer", LongStream.rangeClosed(1, 40).boxed().toArray());
    assertEquals(Collections.nCopies(40, "x".repeat(1_000_000)), found);
    assertEquals(5, database.statements.size());
  }
}
