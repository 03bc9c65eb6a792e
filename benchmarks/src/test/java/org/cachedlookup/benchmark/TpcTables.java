package org.cachedlookup.benchmark;

import static java.util.stream.Collectors.joining;

import io.trino.tpcds.Results;
import io.trino.tpcds.Session;
import io.trino.tpcds.Table;
import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.OrderGenerator;
import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.postgresql.PGConnection;

/** Generates the TPC tables, at scale 1. The last one made says that all are there. */
final class TpcTables {
  private TpcTables() {}

  static void createTpch(Server server) {
    copy(
        server,
        "bench_tpch_customer",
        "custkey bigint primary key, name varchar(25), balance numeric(12, 2), segment varchar(10)",
        new CustomerGenerator(1, 1, 1),
        customer ->
            new Object[] {
              customer.getCustomerKey(),
              customer.getName(),
              customer.getAccountBalance(),
              customer.getMarketSegment()
            });
    copy(
        server,
        "bench_tpch_orders",
        "orderkey bigint, custkey bigint",
        new OrderGenerator(1, 1, 1),
        order -> new Object[] {order.getOrderKey(), order.getCustomerKey()});
  }

  static void createTpcds(Server server) {
    copy(
        server,
        "bench_tpcds_customer",
        "customer_sk bigint primary key, customer_id varchar(16), last_name varchar(30), email varchar(50)",
        generated(Table.CUSTOMER),
        rows ->
            new Object[] {
              rows.get(0).get(0), rows.get(0).get(1), rows.get(0).get(9), rows.get(0).get(16)
            });
    AtomicLong number = new AtomicLong();
    copy(
        server,
        "bench_tpcds_returns",
        "number bigint, customer_sk bigint",
        generated(Table.STORE_RETURNS),
        rows -> new Object[] {number.incrementAndGet(), rows.get(0).get(3)});
  }

  private static Iterable<List<List<String>>> generated(Table table) {
    return Results.constructResults(table, Session.getDefaultSession().withTable(table));
  }

  private static <T> void copy(
      Server server, String table, String columns, Iterable<T> rows, Function<T, Object[]> values) {
    StringBuilder text = new StringBuilder();
    rows.forEach(
        row ->
            text.append(
                Arrays.stream(values.apply(row))
                    .map(value -> value == null ? "\\N" : value.toString())
                    .collect(joining("\t", "", "\n"))));
    server.execute("drop table if exists " + table, "create table " + table + " (" + columns + ")");
    try (Connection connection = server.connect()) {
      connection
          .unwrap(PGConnection.class)
          .getCopyAPI()
          .copyIn("copy " + table + " from stdin", new StringReader(text.toString()));
    } catch (SQLException | IOException e) {
      throw new IllegalStateException(e);
    }
    server.execute("vacuum analyze " + table);
  }
}
