package org.cachedlookup.benchmark;

import static org.cachedlookup.benchmark.Keys.integers;
import static org.cachedlookup.benchmark.Keys.skewed;
import static org.cachedlookup.benchmark.Keys.uniform;
import static org.cachedlookup.benchmark.Server.DISTANT_POSTGRESQL;
import static org.cachedlookup.benchmark.Server.POSTGRESQL;

import java.util.List;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;

/** The workloads behind the headline figures. */
final class CoreWorkloads {
  static final long MILLION = 1_000_000;
  static final String RETURNS = "name String, amount Integer";
  static final Fixture MEMBERS = Fixture.members(MILLION);
  static final Join BY_ID = new Join(MEMBERS.name, "id = k", RETURNS);

  private CoreWorkloads() {}

  static List<Workload> all() {
    Fixture small = Fixture.members(1000);
    Fixture bands =
        Fixture.of(
            "bench_bands",
            100_000,
            "n * 10 lo, n * 10 + 10 hi, concat('Band#', lpad(concat(n, ''), 18, '0')) name, n amount",
            "lo, hi");
    Join byBand = new Join(bands.name, "lo <= k, hi > k", RETURNS);
    Fixture pairs =
        Fixture.of(
            "bench_pairs", MILLION, "n id, concat('Customer#', lpad(concat(n, ''), 16, '0')) name");
    return List.of(
        new Workload(
            "core-load",
            "Full: load 1M rows",
            POSTGRESQL,
            MEMBERS,
            integers(1, uniform(MILLION)),
            BY_ID.fullArms()),
        new Workload(
            "core-integer",
            "Full: load 1M, then 3M integer keys",
            POSTGRESQL,
            MEMBERS,
            integers(3 * MILLION, uniform(MILLION)),
            BY_ID.fullArms()),
        new Workload(
            "core-text",
            "Full: load 1M, then 3M text keys",
            POSTGRESQL,
            MEMBERS,
            Keys.codes(3 * MILLION, uniform(MILLION)),
            new Join(MEMBERS.name, "code = k", RETURNS).fullArms()),
        new Workload(
            "core-composite",
            "Full: load 1M, then 3M keys of two integers",
            POSTGRESQL,
            MEMBERS,
            Keys.of(
                "a Integer, b Integer",
                3 * MILLION,
                uniform(MILLION),
                n -> new Object[] {n % 1000, n / 1000}),
            new Join(MEMBERS.name, "region = a, number = b", RETURNS).fullArms()),
        new Workload(
            "core-small",
            "Full: 1,000 rows, 3M keys",
            POSTGRESQL,
            small,
            integers(3 * MILLION, uniform(1000)),
            new Join(small.name, "id = k", RETURNS).fullArms()),
        new Workload(
            "core-ranges",
            "Full: 100,000 ranges, 100,000 keys",
            POSTGRESQL,
            bands,
            integers(100_000, uniform(MILLION)),
            Arm.dummy(),
            byBand.databaseLookup("full"),
            byBand.ours("full")),
        new Workload(
            "core-partial",
            "Partial: 500k skewed keys of 1M",
            POSTGRESQL,
            MEMBERS,
            integers(500_000, skewed(MILLION)),
            BY_ID.askingArms("partial")),
        new Workload(
            "core-none",
            "None: 100k keys",
            POSTGRESQL,
            MEMBERS,
            integers(100_000, uniform(MILLION)),
            BY_ID.askingArms("none")),
        new Workload(
            "core-distant-partial",
            "Partial, with a 1 ms round trip",
            DISTANT_POSTGRESQL,
            MEMBERS,
            integers(500_000, skewed(MILLION)),
            BY_ID.askingArms("partial")),
        new Workload(
            "core-distant-none",
            "None, with a 1 ms round trip",
            DISTANT_POSTGRESQL,
            MEMBERS,
            integers(100_000, uniform(MILLION)),
            BY_ID.askingArms("none")),
        new Workload(
            "core-file",
            "Start from a cache file of 1M rows",
            POSTGRESQL,
            MEMBERS,
            integers(1, uniform(MILLION)),
            BY_ID.databaseLookup("full"),
            BY_ID.streamLookup(),
            BY_ID.ours("trusted file", "full", settings -> inFile(settings, "never")).primed()),
        refresh(),
        new Workload(
            "core-sharing",
            "Four copies, and four lookups on one cache",
            POSTGRESQL,
            pairs,
            integers(1000, uniform(MILLION)),
            sharingArms(pairs)));
  }

  /** The file holds the same three columns that the built-in steps load. */
  static Settings inFile(Settings settings, String refresh) {
    String table = settings.get(Tags.TABLE);
    if (table.equals(MEMBERS.name)) {
      settings.set(Tags.TABLE, "").set(Tags.QUERY, "select id, name, amount from " + table);
    }
    return settings
        .set(Tags.CACHE_FILE, System.getProperty("work") + "/" + table + ".cache")
        .set(Tags.REFRESH, refresh);
  }

  private static Workload refresh() {
    Fixture table =
        Fixture.of(
            "bench_changing",
            MILLION,
            "n id, concat('Customer#', lpad(concat(n, ''), 14, '0')) name, n amount, timestamp '2020-01-01' + n * interval '1 minute' changed",
            "changed");
    Join join = new Join(table.name, "id = k", RETURNS);
    Runnable change =
        () ->
            POSTGRESQL.execute(
                "update " + table.name + " set changed = localtimestamp where id % 100 = 0",
                "vacuum " + table.name);
    Arm rebuild = join.ours("rebuilding its file", "full", settings -> inFile(settings, "always"));
    return new Workload(
        "core-refresh",
        "Refresh a 1M-row file after 1% changed",
        POSTGRESQL,
        table,
        integers(1, uniform(MILLION)),
        new Arm(rebuild.name, Arm.Role.BASELINE, rebuild.steps).before(change),
        join.ours(
                "merging changed rows",
                "full",
                settings -> inFile(settings, "changed_rows").set(Tags.MODIFIED_COLUMN, "changed"))
            .primed()
            .before(change));
  }

  /** The table has an integer and 25 ASCII characters, so its megabytes are its bytes a row. */
  private static Arm[] sharingArms(Fixture table) {
    Join join = new Join(table.name, "id = k", "name String");
    Arm one = join.ours("one copy", "full", settings -> settings);
    return new Arm[] {
      new Arm(one.name, Arm.Role.BASELINE, one.steps),
      new Arm(
          "Cached lookup, four copies",
          Arm.Role.OURS,
          flow -> flow.lookup("lookup", join.settings("full")).copies(4).from("in")),
      new Arm("Cached lookup, four steps", Arm.Role.OURS, flow -> fourSteps(flow, join))
    };
  }

  private static void fourSteps(Flow flow, Join join) {
    String previous = "in";
    for (String name : List.of("first", "second", "third", "lookup")) {
      Settings settings = join.settings("full").set(Tags.CACHE_NAME, "shared");
      settings.items(Tags.RETURNS).get(0).set(Tags.OVERWRITE, previous.equals("in") ? "N" : "Y");
      flow.lookup(name, settings).from(previous);
      previous = name;
    }
  }
}
