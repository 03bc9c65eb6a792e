package org.cachedlookup.benchmark;

import static org.cachedlookup.benchmark.CoreWorkloads.RETURNS;
import static org.cachedlookup.benchmark.Keys.integers;
import static org.cachedlookup.benchmark.Keys.skewed;
import static org.cachedlookup.benchmark.Keys.uniform;
import static org.cachedlookup.benchmark.Server.POSTGRESQL;
import static org.cachedlookup.harness.FlowXml.tag;

import java.util.List;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;

/** What a fact load adds to a plain lookup: hot keys, cascades and late members. */
final class WarehouseWorkloads {
  private static final long ROWS = 200_000;
  private static final long KNOWN_MEMBERS = 100_000;

  private WarehouseWorkloads() {}

  static List<Workload> all() {
    return List.of(
        hotKeys(),
        lateMembers("wide-late", "200k rows, 100k members and 1,000 late ones", ROWS, 1000),
        lateMembers(
            "wide-new", "10k rows, nearly all of new members", 10_000, 100 * KNOWN_MEMBERS));
  }

  private static Workload hotKeys() {
    Fixture table = Fixture.members(ROWS);
    Join join = new Join(table.name, "id = k", RETURNS);
    String hot =
        "select id, name, amount from "
            + table.name
            + " where id in (select 1 + n * "
            + Keys.SCATTER
            + " % "
            + ROWS
            + " from generate_series(1, 10000) n)";
    Settings first =
        join.settings("full")
            .set(Tags.TABLE, "")
            .set(Tags.QUERY, hot)
            .set(Tags.NO_MATCH, "redirect")
            .set(Tags.NO_MATCH_STEP, "rest");
    return new Workload(
        "wide-hot",
        "200k skewed keys of 200k, of which the hottest 5% are known",
        POSTGRESQL,
        table,
        integers(ROWS, skewed(ROWS)),
        join.databaseLookup("partial"),
        join.ours("preloaded", "partial", settings -> settings.set(Tags.PRELOAD_QUERY, hot)),
        new Arm(
            "Cached lookup, cascade of two",
            Arm.Role.OURS,
            flow -> {
              flow.lookup("hot", first).from("in");
              flow.lookup("rest", join.settings("partial")).from("hot");
              flow.sink("lookup").uncollected().from("hot", "rest");
            }));
  }

  private static Workload lateMembers(String name, String description, long rows, long late) {
    String table = "bench_late";
    Runnable refill =
        () ->
            POSTGRESQL.execute(
                "drop table if exists " + table,
                "create table " + table + " (id bigserial primary key, code bigint unique)",
                "insert into " + table + " (code) select generate_series(1, " + KNOWN_MEMBERS + ")",
                "vacuum analyze " + table);
    Join join = new Join(table, "code = k", "id Integer");
    return new Workload(
        name,
        "Insert on no match: " + description,
        POSTGRESQL,
        new Fixture(table, server -> refill.run()),
        integers(rows, uniform(KNOWN_MEMBERS + late)),
        combinationLookup(table).before(refill),
        join.ours("full", "full", settings -> settings.set(Tags.NO_MATCH, "insert")).before(refill),
        join.ours("partial", "partial", settings -> settings.set(Tags.NO_MATCH, "insert"))
            .before(refill));
  }

  /** With all members preloaded. It commits every 100 inserts, as it does by default. */
  private static Arm combinationLookup(String table) {
    String xml =
        tag("connection", Flow.CONNECTION)
            + tag("table", table)
            + tag("commit", "100")
            + tag("cache_size", "" + 2 * KNOWN_MEMBERS)
            + tag("preloadCache", "Y")
            + tag(
                "fields",
                tag("key", tag("name", "k"), tag("lookup", "code")),
                tag("return", tag("name", "id"), tag("creation_method", "autoinc")));
    return new Arm(
        "Combination lookup/update",
        Arm.Role.BUILT_IN,
        flow -> flow.step("lookup", "CombinationLookup", xml).from("in"));
  }
}
