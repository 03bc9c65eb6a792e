package org.cachedlookup.benchmark;

import static org.cachedlookup.benchmark.Server.POSTGRESQL;

import java.util.List;

/** Workloads on the data of TPC-H and TPC-DS. */
final class Tpc {
  private Tpc() {}

  static List<Workload> workloads() {
    // Lambdas, so that the generators are loaded only by the process that makes the tables.
    Fixture tpch = new Fixture("bench_tpch_orders", server -> TpcTables.createTpch(server));
    Fixture tpcds = new Fixture("bench_tpcds_returns", server -> TpcTables.createTpcds(server));
    Join customer =
        new Join(
            "bench_tpch_customer", "custkey = k", "name String, balance Number, segment String");
    Join shopper =
        new Join(
            "bench_tpcds_customer",
            "customer_id = k",
            "customer_sk Integer, last_name String, email String");
    return List.of(
        new Workload(
            "wide-tpch",
            "TPC-H: 1.5M orders in 150k customers",
            POSTGRESQL,
            tpch,
            Keys.from("k Integer", "select custkey from bench_tpch_orders order by orderkey"),
            Arm.dummy(),
            customer.databaseLookup("full"),
            customer.streamLookup(),
            customer.ours("full")),
        new Workload(
            "wide-tpch-partial",
            "TPC-H, partial",
            POSTGRESQL,
            tpch,
            Keys.from("k Integer", "select custkey from bench_tpch_orders order by orderkey"),
            customer.askingArms("partial")),
        new Workload(
            "wide-tpcds",
            "TPC-DS: 290k store returns in 100k customers, by business key",
            POSTGRESQL,
            tpcds,
            Keys.from(
                "k String",
                "select customer_id from bench_tpcds_returns r join bench_tpcds_customer using (customer_sk) order by r.number"),
            shopper.fullArms()));
  }
}
