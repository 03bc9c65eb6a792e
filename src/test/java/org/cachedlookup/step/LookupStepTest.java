package org.cachedlookup.step;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.MODES;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.row;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.cachedlookup.base.Limits;
import org.cachedlookup.base.RowException;
import org.cachedlookup.base.Waits;
import org.cachedlookup.host.Partition;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

/** What a lookup does with its rows, and what it says about them. */
public class LookupStepTest {
  private TestDatabase database;

  @Before
  public void open() throws SQLException {
    database = TestDatabase.open(TestDatabase.Product.H2);
    database.execute(
        "create table ref as select cast(x as int) k, 'rep ' || x v, x * 1.5 amount from system_range(1, 5)");
  }

  @After
  public void close() throws SQLException {
    assertEquals(0, database.openConnections.get());
    database.close();
  }

  private TestCopy lookup(Settings settings, long... keys) {
    database.statements.clear();
    return new TestRun(database)
        .lookup("lookup", settings)
        .keys("Integer", LongStream.of(keys).boxed().toArray());
  }

  private List<Integer> queriesByMode(String batchSize, long... keys) {
    List<Integer> counts = new ArrayList<>();
    for (String mode : MODES) {
      TestCopy lookup = lookup(simple(mode).set(Tags.BATCH_SIZE, batchSize), keys).run();
      assertEquals(
          LongStream.of(keys).mapToObj(key -> "rep " + key).collect(toList()), lookup.column(1));
      assertEquals(database.statements.size(), lookup.figure(Figure.QUERIES));
      assertEquals(
          keys.length, lookup.figure(Figure.CACHE_HITS) + lookup.figure(Figure.KEYS_ASKED));
      counts.add(database.statements.size());
    }
    return counts;
  }

  @Test
  public void eachModeCostsItsOwnNumberOfQueries() {
    assertEquals(List.of(1, 5, 5), queriesByMode("1", 1, 2, 3, 4, 4, 4, 5));
    assertEquals(List.of(1, 5, 6), queriesByMode("1", 2, 4, 4, 3, 4, 1, 5));
    assertEquals(List.of(1, 1, 1), queriesByMode("", 2, 4, 4, 3, 4, 1, 5));
    assertEquals(List.of(1, 0, 0), queriesByMode(""));
  }

  @Test
  public void aFullLoadSelectsOnlyTheColumnsNeeded() {
    lookup(simple("full"), 1).run();
    assertEquals(List.of("SELECT q.\"K\", q.\"V\" FROM \"REF\" q"), database.statements);
  }

  @Test
  public void anIntegerColumnHasTheLengthThatTheHostsGiveIt() {
    Settings settings =
        simple("full").setItems(Tags.RETURNS, List.of(returned("k").set(Tags.NAME, "id")));
    assertEquals(9, lookup(settings, 1).run().declared.get(0).field().length());
  }

  @Test
  public void missesAreCachedOnlyOnRequest() {
    Settings settings = simple("partial").set(Tags.BATCH_SIZE, "1");
    assertEquals(3, lookup(settings, 9, 9, 9).run().figure(Figure.KEYS_ASKED));
    TestCopy cached = lookup(settings.set(Tags.MISS_CACHE, "yes"), 9, 9, 9).run();
    assertEquals(1, cached.figure(Figure.KEYS_ASKED));
    assertEquals(2, cached.figure(Figure.MISS_CACHE_HITS));
  }

  @Test
  public void aPartialCacheStaysWithinItsBound() {
    database.execute(
        "insert into ref select x, 'rep', 0 from system_range(6, 3000)", "create index on ref (k)");
    TestCopy lookup =
        lookup(
                simple("partial").set(Tags.CACHE_SIZE_MB, "0.05").set(Tags.BATCH_SIZE, "200"),
                LongStream.range(0, 9000).map(i -> i % 3000 + 1).toArray())
            .run();
    assertEquals(9000, lookup.figure(Figure.MATCHES));
    assertTrue(lookup.figure(Figure.EVICTIONS) > 2000);
    assertTrue(lookup.figure(Figure.BYTES) <= 0.05 * (1 << 20) + 1);
    assertContains("A larger cache_size_mb", lookup.logged());
  }

  @Test
  public void batchesThatOverlapKeepTheOrderAndAskEachKeyOnce() {
    database.execute(
        "insert into ref select x, 'rep ' || x, 0 from system_range(6, 3000)",
        "create index on ref (k)");
    long[] keys = new Random(1).longs(20_000, 1, 3001).toArray();
    for (String mode : List.of("partial", "none")) {
      TestCopy lookup = lookup(simple(mode).set(Tags.BATCH_SIZE, "300"), keys).run();
      assertEquals(
          LongStream.of(keys).mapToObj(key -> "rep " + key).collect(toList()), lookup.column(1));
      assertEquals(
          keys.length, lookup.figure(Figure.CACHE_HITS) + lookup.figure(Figure.KEYS_ASKED));
      assertEquals(
          mode.equals("partial"),
          LongStream.of(keys).distinct().count() == lookup.figure(Figure.KEYS_ASKED));
    }
    keys[700] = 0;
    TestCopy failing =
        lookup(simple("none").set(Tags.BATCH_SIZE, "300").set(Tags.NO_MATCH, "fail"), keys);
    assertContains("No match for k=0", failing.failure());
    assertEquals(700, failing.matched.size());
  }

  @Test
  public void anEntryExpires() {
    TestCopy lookup =
        lookup(simple("partial").set(Tags.BATCH_SIZE, "1").set(Tags.EXPIRE_AFTER, "20ms"), 1, 1);
    List<Object> seen = new ArrayList<>();
    lookup
        .into(
            row -> {
              seen.add(row[1]);
              database.execute("update ref set v = 'new'");
              Waits.sleep(40, lookup);
            })
        .run();
    assertEquals(values("rep 1", "new"), seen);
  }

  @Test
  public void eachNoMatchActionSendsTheRowItsOwnWay() {
    assertContains(
        "No match for k=9", lookup(simple("full").set(Tags.NO_MATCH, ""), 1, 9).failure());
    assertEquals(
        values(1L), lookup(simple("full").set(Tags.NO_MATCH, "DROP"), 1, 9).run().column(0));
    TestCopy redirected =
        lookup(simple("full").set(Tags.NO_MATCH, "").set(Tags.NO_MATCH_STEP, "next"), 1, 9).run();
    assertArrayEquals(row(9L), redirected.redirected.get(0));
    TestCopy rejected =
        lookup(simple("full").set(Tags.NO_MATCH, "error"), 1, 9).withErrorHop().run();
    assertEquals(RowException.Code.NO_MATCH, rejected.errors.get(0).code());
    assertEquals(0, rejected.figure(Figure.ERRORS));
    assertContains(
        "needs an error hop", lookup(simple("full").set(Tags.NO_MATCH, "error"), 1).failure());
  }

  @Test
  public void nullKeysHaveTheirOwnActionAndDefaultsAndCostNoQuery() {
    Settings settings =
        simple("none")
            .setItems(
                Tags.RETURNS,
                List.of(
                    returned("v").set(Tags.DEFAULT, "unknown").set(Tags.NULL_KEY_DEFAULT, "n/a")));
    assertEquals(values("n/a"), lookUp(database, settings, "Integer", new Object[] {null}));
    assertEquals(List.of(), database.statements);
    assertEquals(values("unknown", "n/a"), lookUp(database, settings, "Integer", 9L, null));
    assertEquals(
        values("unknown"),
        lookUp(database, settings.set(Tags.NULL_KEY, "drop"), "Integer", 9L, null));
  }

  @Test
  public void aFieldIsOverwrittenOnlyOnRequest() {
    Settings returned = returned("amount").set(Tags.NAME, "K");
    Settings settings = simple("full").setItems(Tags.RETURNS, List.of(returned));
    assertContains("set \"overwrite\"", lookup(settings, 2).failure());
    returned.set(Tags.OVERWRITE, "Y");
    assertEquals(values(3L, 9L), lookup(settings, 2, 9).run().column(0));
    returned.set(Tags.TYPE, "string");
    assertEquals(values("3.0", "9"), lookup(settings, 2, 9).run().column(0));
  }

  @Test
  public void everyMatchGetsARowOfItsOwn() {
    database.execute("insert into ref values (1, 'other', 0), (1, 'other', 1)");
    for (String mode : MODES) {
      assertEquals(
          values("other", "other", "rep 1", "rep 2"),
          lookup(simple(mode).set(Tags.MULTIPLE, "all"), 1, 2).run().column(1));
      assertContains("The key k=1 matches several", lookup(simple(mode), 2, 1).failure());
    }
  }

  @Test
  public void duplicatesThatAgreeAreCountedAndPass() {
    database.execute("insert into ref select 1, 'rep 1', x from system_range(1, 9)");
    for (String mode : MODES) {
      TestCopy lookup = lookup(simple(mode), 1, 2, 1).run();
      assertEquals(values("rep 1", "rep 2", "rep 1"), lookup.column(1));
      assertEquals(9, lookup.figure(Figure.DUPLICATES));
    }
  }

  @Test
  public void mistakesStopTheRunBeforeAnyRowAndNameTheSetting() {
    Map<Settings, String> mistakes =
        Map.of(
            simple("full").set(Tags.CONNECTION, "other"),
                "Setting \"connection\": there is no database connection \"other\"",
            simple("full").set(Tags.TABLE, "nowhere"),
                "Setting \"table\": the database cannot run it",
            simple("fast"),
                "Setting \"mode\": \"fast\" is not a valid value. Use one of: full, partial, none.",
            simple("none").add(Tags.RETURNS, returned("w")),
                "Setting \"column\" of return 2: the reference has no column \"w\". Its columns are: K, V, AMOUNT.",
            simple("none").add(Tags.RETURNS, returned("amount").set(Tags.DEFAULT, "1,5")),
                "Setting \"default\" of return 2: \"1,5\" is not a number",
            simple("none").add(Tags.KEYS, key("k", "=", "id")),
                "Setting \"field\" of key 2: the input has no field \"id\". Its fields are: k.",
            simple("full").set(Tags.MULTIPLE, "first"), "Setting \"order_by\"",
            simple("full").set(Tags.CACHE_FILE, "${DIR}/x"), "the variable ${DIR} is not set",
            simple("full").set(Tags.CACHE_NAME, "c").set(Tags.CACHE_SCOPE, "server"),
                "Setting \"max_age\"",
            simple("partial").set(Tags.CACHE_SIZE_MB, "1.000"), "Setting \"cache_size_mb\"");
    mistakes.forEach(
        (settings, message) -> {
          TestCopy lookup = lookup(settings, 1);
          assertContains(message, lookup.failure());
          assertEquals(List.of(), lookup.matched);
        });
  }

  @Test
  public void aKeyPastTheLimitFailsItsRowWithoutAQuery() {
    TestCopy lookup =
        lookup(simple("none"))
            .keys("String", "9".repeat(Limits.KEY_LENGTH + 1))
            .withErrorHop()
            .run();
    assertContains("the limit for a key is 65536", lookup.errors.get(0).getMessage());
    assertEquals(List.of(), database.statements);
  }

  @Test
  public void aKeyCannotForgeALineOfTheLog() {
    Settings settings = bare("full").set(Tags.NO_MATCH, "fail").add(Tags.KEYS, key("v", "=", "k"));
    assertContains("k=\"a\\u000aERROR\"", lookup(settings).keys("String", "a\nERROR").failure());
  }

  @Test
  public void tooManyNoMatchesFailTheRun() {
    lookup(simple("full").set(Tags.MAX_NO_MATCHES, "2"), 1, 8, 9).run();
    assertContains(
        "More than 2 rows",
        lookup(simple("full").set(Tags.MAX_NO_MATCHES, "2"), 7, 8, 9).failure());
    lookup(simple("full").set(Tags.MAX_NO_MATCHES, "25 %"), 1, 2, 3, 9).run();
    assertContains(
        "2 of 4 rows",
        lookup(simple("full").set(Tags.MAX_NO_MATCHES, "25%"), 1, 2, 8, 9).failure());
    Settings none = simple("full").set(Tags.MAX_NO_MATCHES, "0");
    assertContains("More than 0 rows", lookup(none).keys("Integer", 1L, null).failure());
    assertEquals(
        values("rep 1", null),
        lookUp(database, none.set(Tags.NULL_KEY, "keep"), "Integer", 1L, null));
  }

  @Test
  public void copiesShareOneLoadAndOneLineOfStatistics() {
    TestRun run = new TestRun(database);
    Settings settings =
        simple("full").set(Tags.STATISTICS_STEP, "audit").set(Tags.STATISTICS_VARIABLES, "reps");
    List<TestCopy> copies =
        IntStream.range(0, 4)
            .mapToObj(copy -> run.lookup("lookup", settings).keys("Integer", 1L, 9L))
            .collect(toList());
    run.run();
    assertEquals(1, database.statements.size());
    assertEquals(1, run.log.size());
    assertContains(
        "Cached lookup statistics: step=\"lookup\" mode=full rows=8 matches=4 no_matches=4 cache_hits=8 miss_cache_hits=0 keys_asked=0 queries=1 evictions=0 entries=5 bytes=",
        run.logged());
    assertEquals("4", run.variables.get("reps.no_matches"));
    assertEquals(
        List.of(8L),
        copies.stream()
            .flatMap(copy -> copy.statisticsRows.stream())
            .map(row -> row[2])
            .collect(toList()));
  }

  @Test
  public void aPartitionHoldsOnlyItsShareAndStillAnswersEveryKey() {
    TestRun run = new TestRun(database);
    TestCopy odd =
        run.lookup("lookup", simple("full"))
            .inPartition(new Partition("k", 1, 2))
            .keys("Integer", 1L, 7L, 2L)
            .run();
    assertEquals(values("rep 1", null, "rep 2"), odd.column(1));
    assertEquals(3, odd.figure(Figure.ENTRIES));
    assertEquals(1, odd.figure(Figure.KEYS_ASKED));
  }

  @Test
  public void aPreloadAnswersTheHotKeysWithoutChangingAnyAnswer() {
    Settings settings =
        simple("partial")
            .set(
                Tags.PRELOAD_QUERY,
                "select k, 'stale' v from ref where k < 3 union all select null, '';");
    TestCopy lookup = lookup(settings, 1, 5, 2, 9, 1).run();
    assertEquals(values("rep 1", "rep 5", "rep 2", null, "rep 1"), lookup.column(1));
    assertEquals(
        List.of(2L, 3L, 2L),
        List.of(
            lookup.figure(Figure.PRELOADED),
            lookup.figure(Figure.CACHE_HITS),
            lookup.figure(Figure.KEYS_ASKED)));
  }

  @Test
  public void missesExplainThemselvesWithoutReferenceValues() {
    database.execute(
        "create table days (k date, v int)", "insert into days values ('2024-01-01', 1)");
    for (String mode : MODES) {
      String log =
          lookup(bare(mode).add(Tags.KEYS, key("v", "=", "k")))
              .keys("String", "REP 1", "Rep 2", " rep 3", "nobody")
              .run()
              .logged();
      assertContains("2 of 4 sampled misses would have matched but for upper and lower case", log);
      assertContains(
          "1 of 4 sampled misses would have matched but for leading or trailing blanks", log);
      assertFalse(log, log.contains("rep 1"));
      TestCopy failing =
          lookup(bare(mode).set(Tags.NO_MATCH, "fail").add(Tags.KEYS, key("v", "=", "k")))
              .keys("String", "REP 1");
      assertContains("No match for k=\"REP 1\"", failing.failure());
      assertContains("1 of 1 sampled misses", failing.logged());
      log =
          lookup(simple(mode).set(Tags.TABLE, "days"))
              .keys("String", "2024-01-01 10:00", "2024-01-02 10:00")
              .run()
              .logged();
      assertContains("1 of 2 sampled misses would have matched but for the time of day", log);
    }
  }

  @Test
  public void aCheaperModeIsPointedOut() {
    long[] repeats = LongStream.range(0, 400).map(i -> i % 2 + 8).toArray();
    assertContains(
        "The miss cache",
        lookup(simple("partial").set(Tags.BATCH_SIZE, "1"), repeats).run().logged());
    assertContains(
        "Partial mode would have saved",
        lookup(simple("none").set(Tags.BATCH_SIZE, "1"), repeats).run().logged());
    assertFalse(lookup(simple("full"), repeats).run().logged().contains("Advice"));
    database.execute("insert into ref select x, '', 0 from system_range(10, 100010)");
    assertContains(
        "Partial mode would have been much cheaper",
        lookup(simple("full"), repeats).run().logged());
  }

  @Test
  public void anOverwrittenValueThatCannotBeKeptAsksForADefault() {
    database.execute("alter table ref add opened date");
    for (List<Object> each :
        List.of(
            values("opened", "Date", new Date(0), "k", "Integer"),
            values("k", "Integer", 9L, "opened", "Date"),
            values("v", "String", "nobody", "k", "Integer"))) {
      Settings settings =
          bare("full")
              .add(Tags.KEYS, key((String) each.get(0), "=", "k"))
              .add(
                  Tags.RETURNS,
                  returned((String) each.get(3))
                      .set(Tags.NAME, "k")
                      .set(Tags.TYPE, (String) each.get(4))
                      .set(Tags.OVERWRITE, "Y"));
      assertContains(
          "Give the returned column a default",
          new TestRun(database)
              .lookup("lookup", settings)
              .keys((String) each.get(1), each.get(2))
              .failure());
    }
  }
}
