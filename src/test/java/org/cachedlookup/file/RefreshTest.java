package org.cachedlookup.file;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.cachedlookup.base.Waits;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestJob;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** When a lookup reuses its file, rebuilds it, or merges changes into it. */
public class RefreshTest {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private TestDatabase database;
  private Path file;

  @Before
  public void open() throws SQLException {
    database = TestDatabase.open(TestDatabase.Product.H2);
    database.execute(
        "create table ref (id int, k int, v varchar(9), changed timestamp)",
        "insert into ref values (1, 1, 'old', '2024-01-01')",
        "create table version as select 1 n");
    file = folder.getRoot().toPath().resolve("ref.cache");
  }

  @After
  public void close() throws SQLException {
    database.close();
  }

  private Settings refreshing(String rule) {
    return simple("full")
        .set(Tags.CACHE_FILE, file.toString())
        .set(Tags.REFRESH, rule)
        .set(Tags.MODIFIED_COLUMN, "changed");
  }

  private Object first(Settings settings) {
    return lookUp(database, settings, "Integer", 1L).get(0);
  }

  /** Writes the file, and then changes the table without touching its modified column. */
  private Settings stale(Settings settings) {
    database.execute("update ref set v = 'old'");
    assertEquals("old", first(settings.copy().set(Tags.RELOAD, "Y")));
    database.execute("update ref set v = 'new'");
    return settings;
  }

  @Test
  public void byDefaultAFileIsNeverServedStale() {
    assertEquals("new", first(stale(refreshing(""))));
  }

  @Test
  public void aTrustedFileIsRebuiltOnlyForAnotherDefinitionOrOnRequest() {
    assertEquals("old", first(stale(refreshing("never"))));
    assertEquals(
        "new",
        first(stale(refreshing("never")).set(Tags.TABLE, "").set(Tags.QUERY, "select * from ref")));
    assertEquals(
        "new", first(stale(refreshing("never")).setItems(Tags.KEYS, List.of(key("id", "=", "k")))));
    Settings settings = stale(refreshing("never"));
    database.execute("alter table ref add extra int");
    assertEquals("new", first(settings));
    TestRun forced = new TestRun(database);
    forced.variables.put("CACHED_LOOKUP_REBUILD", "Y");
    assertEquals(
        values("new"),
        forced.lookup("lookup", stale(settings)).keys("Integer", 1L).run().column(1));
  }

  @Test
  public void aFileIsUsedUpToItsMaximumAge() {
    assertEquals("old", first(stale(refreshing("max_age").set(Tags.MAX_AGE, "1h"))));
    Settings settings = stale(refreshing("max_age").set(Tags.MAX_AGE, "10ms"));
    LockSupport.parkNanos(30_000_000);
    assertEquals("new", first(settings));
  }

  @Test
  public void aNamedCacheIsAsOldAsTheFileThatFilledIt() {
    Settings settings =
        stale(
            refreshing("max_age")
                .set(Tags.MAX_AGE, "2s")
                .set(Tags.CACHE_NAME, "c")
                .set(Tags.CACHE_SCOPE, "job"));
    try (TestJob job = new TestJob()) {
      List<Object> seen = new ArrayList<>();
      for (int run = 0; run < 2; run++) {
        TestCopy lookup = new TestRun(database, job).lookup("lookup", settings).keys("Integer", 1L);
        Waits.sleep(1050, lookup);
        seen.addAll(lookup.run().column(1));
      }
      assertTrue(seen.toString(), seen.contains("new"));
    }
  }

  @Test
  public void aFileIsUsedWhileTheVersionIsTheSame() {
    Settings settings =
        stale(refreshing("version").set(Tags.VERSION_QUERY, "select n from version;"));
    assertEquals("old", first(settings));
    database.execute("update version set n = 2");
    assertEquals("new", first(settings));
  }

  @Test
  public void aDamagedFileIsRebuilt() throws IOException {
    Settings settings = stale(refreshing("never"));
    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - 1));
    assertEquals("new", first(settings));
  }

  @Test
  public void withTheCacheAsItsSourceALookupNeedsNoDatabaseAndLogsTheAge() {
    TestCopy lookup =
        new TestRun(null)
            .lookup("lookup", stale(refreshing("")).set(Tags.SOURCE, "cache"))
            .keys("Integer", 1L)
            .run();
    assertEquals(values("old"), lookup.column(1));
    assertTrue(
        lookup.logged(),
        lookup.logged().matches("(?s)Using the cache file .*ref.cache: 1 rows, \\d+s old.*"));
  }

  @Test
  public void aCollationThatOnlyTheDatabaseKnowsNeedsAStatedRuleOffline() {
    database.execute("alter table ref alter v varchar_ignorecase(9)");
    Settings settings =
        refreshing("")
            .setItems(Tags.KEYS, List.of(key("v", "=", "k")))
            .setItems(Tags.RETURNS, List.of(returned("id")));
    assertEquals(values(1L), lookUp(database, settings, "String", "OLD"));
    assertContains(
        "State a rule on the key",
        new TestRun(null).lookup("lookup", settings.set(Tags.SOURCE, "cache")).failure());
    settings.items(Tags.KEYS).get(0).set(Tags.COMPARE, "ignore_case");
    assertEquals(values(1L), lookUp(null, settings, "String", "OLD"));
  }

  @Test
  public void aFileInWhichNothingChangedIsNotRewritten() throws IOException {
    first(refreshing("changed_rows"));
    byte[] before = Files.readAllBytes(file);
    assertFalse(
        new TestRun(database)
            .lookup("lookup", refreshing("changed_rows"))
            .run()
            .logged()
            .contains("Wrote"));
    assertArrayEquals(before, Files.readAllBytes(file));
  }

  @Test
  public void theMarkCanBeOverriddenAndIsNeverInTheFuture() {
    database.execute("insert into ref values (2, 2, '', '2999-01-01'), (3, 3, '', '2024-02-01')");
    Settings settings = stale(refreshing("changed_rows"));
    assertEquals("old", first(settings));
    assertEquals("new", first(settings.copy().set(Tags.CHANGED_SINCE, "2023-12-31")));
    // As a database does whose zone is west of the JVM's.
    database.execute(
        "update ref set v = 'now', changed = localtimestamp - interval '8' hour where id = 1");
    assertEquals("now", first(settings));
  }

  @Test
  public void aRowIdThatRepeatsIsRefused() {
    database.execute("insert into ref values (2, 1, 'old', '2024-01-01')");
    assertContains(
        "Setting \"row_id\": 1 reference rows repeat",
        new TestRun(database).lookup("lookup", refreshing("changed_rows")).failure());
  }

  @Test
  public void aRefreshedFileEqualsAFreshLoad() throws SQLException {
    int merges = 0;
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      database.execute("delete from ref");
      Settings settings =
          refreshing("changed_rows")
              .set(Tags.ROW_ID, "id")
              .set(Tags.OVERLAP, "3s")
              .set(Tags.RELOAD, "Y");
      int clock = 0;
      for (int round = 0; round < 25; round++) {
        for (int changes = random.nextInt(6); changes > 0; changes--) {
          // The clock often stands still, and a change may commit up to the overlap late.
          clock += random.nextInt(3) / 2;
          change(
              random,
              "dateadd('second', "
                  + (clock - random.nextInt(4))
                  + ", timestamp '2024-01-01 00:00:00')");
        }
        String log = new TestRun(database).lookup("lookup", settings).run().logged();
        merges += log.contains("Wrote") && !log.contains("Rebuilding") ? 1 : 0;
        settings.set(Tags.RELOAD, "N");
        List<Object[]> rows =
            new TestRun(null)
                .reader("reader", new Settings().set(Tags.CACHE_FILE, file.toString()))
                .run()
                .matched;
        List<String> inFile =
            rows.stream()
                .map(row -> row[0] + "|" + row[1] + "|" + row[2])
                .sorted()
                .collect(toList());
        assertEquals(
            "seed " + seed + ", round " + round,
            database.select("select id, k, v from ref").stream().sorted().collect(toList()),
            inFile);
      }
    }
    assertTrue("Hardly any refresh was a merge: " + merges, merges > 100);
  }

  private void change(Random random, String time) {
    int id = random.nextInt(30);
    if (random.nextInt(8) == 0) {
      database.execute("delete from ref where id = " + id);
    } else {
      database.execute(
          "merge into ref key (id) values ("
              + id
              + ", "
              + random.nextInt(10)
              + ", '"
              + random.nextInt(99)
              + "', "
              + time
              + ")");
    }
  }

  @Test
  public void anOverlapInTimeIsRefusedForANumber() {
    Settings settings = refreshing("changed_rows").set(Tags.MODIFIED_COLUMN, "id");
    assertEquals("old", first(settings.set(Tags.OVERLAP, "300")));
    assertContains(
        "Setting \"overlap\"",
        new TestRun(database).lookup("lookup", settings.set(Tags.OVERLAP, "5min")).failure());
  }

  @Test
  public void anotherLengthOrCollationRebuildsTheFile() {
    Settings settings = stale(refreshing("never"));
    database.execute("alter table ref alter column v varchar(20)");
    assertEquals("new", first(settings));
    stale(settings);
    database.execute("alter table ref alter column v varchar_ignorecase(20)");
    assertEquals("new", first(settings));
  }

  @Test
  public void theRebuildVariableReachesPastACacheInTheServer() {
    Settings settings =
        stale(
            refreshing("never")
                .set(Tags.CACHE_NAME, "rebuilt")
                .set(Tags.CACHE_SCOPE, "server")
                .set(Tags.MAX_AGE, "1s"));
    TestRun forced = new TestRun(database);
    forced.variables.put("CACHED_LOOKUP_REBUILD", "Y");
    assertEquals(
        values("new"), forced.lookup("lookup", settings).keys("Integer", 1L).run().column(1));
    // Other tests count the memory that caches hold.
    LockSupport.parkNanos(1_200_000_000);
  }

  @Test
  public void messagesLeaveOutTheLoginInAFilesUrl() {
    Settings remote = refreshing("never").set(Tags.CACHE_FILE, "nosuch://me:s3c/ret@host/a");
    String badName = new TestRun(database).lookup("lookup", remote).failure();
    assertContains("nosuch://***@host/a", badName);
    assertFalse(badName, badName.contains("s3c"));
    assertEquals(
        "nosuch://***@host/a",
        SettingsReader.forRun(remote, text -> text, LookupConfig::new)
            .definition
            .get("cache_file"));
  }
}
