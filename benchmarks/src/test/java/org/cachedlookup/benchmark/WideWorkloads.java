package org.cachedlookup.benchmark;

import static java.util.stream.Collectors.joining;
import static org.cachedlookup.benchmark.CoreWorkloads.BY_ID;
import static org.cachedlookup.benchmark.CoreWorkloads.MEMBERS;
import static org.cachedlookup.benchmark.CoreWorkloads.MILLION;
import static org.cachedlookup.benchmark.CoreWorkloads.RETURNS;
import static org.cachedlookup.benchmark.CoreWorkloads.inFile;
import static org.cachedlookup.benchmark.Keys.integers;
import static org.cachedlookup.benchmark.Keys.skewed;
import static org.cachedlookup.benchmark.Keys.uniform;
import static org.cachedlookup.benchmark.Server.POSTGRESQL;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.settings.Tags;

/** Other data, databases and features, on which the engine was not tuned. */
final class WideWorkloads {
  private static final long ROWS = 200_000;
  private static final Fixture SOME = Fixture.members(ROWS);
  private static final Join IN_SOME = new Join(SOME.name, "id = k", RETURNS);

  private WideWorkloads() {}

  static List<Workload> all() {
    List<Workload> all = new ArrayList<>(Tpc.workloads());
    all.addAll(shapes());
    all.addAll(features());
    all.addAll(WarehouseWorkloads.all());
    for (Server server : List.of(Server.MARIADB, Server.H2)) {
      String name = "wide-" + server.name().toLowerCase(Locale.ROOT);
      all.add(
          new Workload(
              name + "-full",
              server + ", full: 200k rows, 1M keys",
              server,
              SOME,
              integers(MILLION, uniform(ROWS)),
              IN_SOME.fullArms()));
      all.add(
          new Workload(
              name + "-partial",
              server + ", partial: 200k skewed text keys",
              server,
              SOME,
              Keys.codes(ROWS, skewed(ROWS)),
              new Join(SOME.name, "code = k", RETURNS).askingArms("partial")));
      all.add(
          new Workload(
              name + "-none",
              server + ", none: 50k keys",
              server,
              SOME,
              integers(50_000, uniform(ROWS)),
              IN_SOME.askingArms("none")));
    }
    for (long rows : List.of(100_000L, MILLION, 10 * MILLION)) {
      Fixture table =
          Fixture.of(
              "bench_growth_" + rows,
              rows,
              "n id, concat('Customer#', lpad(concat(n, ''), 14, '0')) name, n amount");
      all.add(
          new Workload(
              "wide-growth-" + rows,
              "Full: " + rows + " rows and as many keys",
              POSTGRESQL,
              table,
              integers(rows, uniform(rows)),
              new Join(table.name, "id = k", RETURNS).ours("full")));
    }
    return all;
  }

  private static List<Workload> shapes() {
    String prefix = "Общество с ограниченной ответственностью «東京» филиал номер ";
    Fixture names =
        Fixture.of(
            "bench_long_names",
            ROWS,
            "concat('" + prefix + "', n) title, concat('Müller-Lüdenscheidt ', n) name, n amount");
    Fixture wide =
        Fixture.of(
            "bench_wide",
            ROWS,
            "n id, "
                + IntStream.range(0, 20)
                    .mapToObj(i -> "md5(concat(n, '-', " + i + ")) c" + i)
                    .collect(joining(", ")));
    Fixture prices =
        Fixture.of(
            "bench_prices",
            ROWS,
            "cast(n / 100.0 as numeric(20, 2)) price, timestamp '2020-01-01' + n % 300 * interval '1 day' since, cast(n / 7.0 as numeric(20, 4)) rate, date '2000-01-01' + cast(n % 9000 as int) due");
    long start = Timestamp.valueOf("2020-01-01 00:00:00").getTime();
    Fixture repeated =
        Fixture.of(
            "bench_repeated",
            MILLION,
            "n % 1000 + 1 id, concat('Group ', n % 1000) name, n % 1000 amount");
    Fixture rates =
        Fixture.of(
            "bench_rates", 60_000, "n % 20 currency, n / 20 since, n rate", "currency, since");
    Join asOf =
        new Join(rates.name, "currency = c, since <= d", "rate Integer").firstBy("since desc");
    return List.of(
        new Workload(
            "wide-long-text",
            "Full: 200k rows, 1M long non-ASCII keys",
            POSTGRESQL,
            names,
            Keys.of("k String", MILLION, uniform(ROWS), n -> new Object[] {prefix + n}),
            new Join(names.name, "title = k", RETURNS).fullArms()),
        new Workload(
            "wide-rows",
            "Full: 200k rows of 20 text columns, 1M keys",
            POSTGRESQL,
            wide,
            integers(MILLION, uniform(ROWS)),
            new Join(
                    wide.name,
                    "id = k",
                    IntStream.range(0, 20)
                        .mapToObj(i -> "c" + i + " String")
                        .collect(joining(", ")))
                .fullArms()),
        new Workload(
            "wide-decimals",
            "Full: 200k rows of decimals and dates, 1M keys",
            POSTGRESQL,
            prices,
            Keys.of(
                "p BigNumber, d Timestamp",
                MILLION,
                uniform(ROWS),
                n ->
                    new Object[] {
                      BigDecimal.valueOf(n, 2), new Timestamp(start + n % 300 * 86_400_000L)
                    }),
            new Join(prices.name, "price = p, since = d", "rate BigNumber, due Date").fullArms()),
        new Workload(
            "wide-misses",
            "Full: 200k rows, 1M text keys of which 90% miss",
            POSTGRESQL,
            SOME,
            Keys.codes(MILLION, uniform(10 * ROWS)),
            new Join(SOME.name, "code = k", RETURNS).fullArms()),
        new Workload(
            "wide-misses-partial",
            "Partial: 100k skewed keys of which 90% miss",
            POSTGRESQL,
            SOME,
            integers(100_000, skewed(10 * ROWS)),
            IN_SOME.askingArms("partial")),
        new Workload(
            "wide-duplicates",
            "Full: 1M rows under 1,000 keys, 1M keys",
            POSTGRESQL,
            repeated,
            integers(MILLION, uniform(1000)),
            new Join(repeated.name, "id = k", RETURNS).fullArms()),
        new Workload(
            "wide-as-of",
            "As of: 20 currencies of 3,000 days, 50k rows",
            POSTGRESQL,
            rates,
            Keys.of(
                "c Integer, d Integer",
                50_000,
                uniform(60_000),
                n -> new Object[] {n % 20, n / 20}),
            asOf.databaseLookup("full"),
            asOf.databaseLookup("partial"),
            asOf.ours("full"),
            asOf.ours("partial"),
            asOf.ours("none")));
  }

  private static List<Workload> features() {
    Fixture small = Fixture.members(1000);
    Join inSmall = new Join(small.name, "id = k", RETURNS);
    return List.of(
        new Workload(
            "wide-stream",
            "A reference hop of 1M rows, 1M keys",
            POSTGRESQL,
            MEMBERS,
            integers(MILLION, uniform(MILLION)),
            BY_ID.streamLookup(),
            BY_ID.oursFromStream(),
            new Arm("Cache writer and Cached lookup", Arm.Role.OURS, WideWorkloads::throughWriter)
                .needingKettle()),
        new Workload(
            "wide-reader",
            "Emit the 1M rows of a cache file",
            POSTGRESQL,
            MEMBERS,
            integers(0, uniform(1)),
            new Arm("Table input", Arm.Role.BUILT_IN, flow -> BY_ID.tableInput(flow, "lookup")),
            new Arm(
                    "Cache reader",
                    Arm.Role.OURS,
                    flow -> flow.reader("lookup", inFile(BY_ID.settings("full"), "")))
                .primedBy(BY_ID.ours("", "full", settings -> inFile(settings, "")))),
        new Workload(
            "wide-disk",
            "1M rows, 1M keys, encrypted and spilled",
            POSTGRESQL,
            MEMBERS,
            integers(MILLION, uniform(MILLION)),
            BY_ID.streamLookup(),
            BY_ID
                .ours(
                    "encrypted file",
                    "full",
                    settings -> inFile(settings, "never").set(Tags.PASSPHRASE, "benchmark"))
                .primed(),
            BY_ID.ours(
                "spilled past 1 MB", "full", settings -> settings.set(Tags.MEMORY_LIMIT_MB, "1"))),
        new Workload(
                "wide-tiny",
                "A transformation run 1,000 times on 10 rows",
                POSTGRESQL,
                small,
                integers(10, uniform(1000)),
                Arm.dummy(),
                inSmall.databaseLookup("none"),
                inSmall.ours("none"),
                inSmall.ours("full"),
                inSmall.ours(
                    "full, shared in the job",
                    "full",
                    settings ->
                        settings.set(Tags.CACHE_NAME, "members").set(Tags.CACHE_SCOPE, "job")))
            .repeated(1000));
  }

  private static void throughWriter(Flow flow) {
    BY_ID.tableInput(flow, "reference");
    flow.writer("writer", Lookups.cache("members")).from("reference");
    flow.lookup(
            "lookup", BY_ID.settings("").set(Tags.SOURCE, "cache").set(Tags.CACHE_NAME, "members"))
        .from("in");
  }
}
