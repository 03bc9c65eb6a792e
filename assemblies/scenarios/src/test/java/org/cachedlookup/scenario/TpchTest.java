package org.cachedlookup.scenario;

import static java.util.stream.Collectors.joining;
import static org.junit.Assert.assertEquals;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.harness.TpchData;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;

/** TPC-H at scale 1: 1,500,000 orders in 150,000 customers. On PostgreSQL if there is one. */
public class TpchTest extends Scenario {
  private static final int ORDERS = 1_500_000;

  private static final boolean ON_POSTGRESQL = TestDatabase.has(TestDatabase.Kind.POSTGRESQL);

  public TpchTest() {
    super(ON_POSTGRESQL ? TestDatabase.Kind.POSTGRESQL : TestDatabase.Kind.H2);
  }

  /** Depends on every value of every row, and on their order. */
  private static final class Checksum {
    long rows;
    long sum;

    void add(List<Object> row) {
      rows++;
      sum = sum * 1_000_003 + row.hashCode();
    }

    @Override
    public String toString() {
      return rows + " rows, " + sum;
    }
  }

  @Test
  public void eachModeGivesTheRowsOfTheDatabasesJoin() throws Exception {
    Map<String, Object[]> data = TpchData.generate();
    String customers = customers(data.get("customers"));
    Object[] orderKeys = data.get("order keys");
    Object[] customerKeys = data.get("customer keys");
    Checksum join = join(customers, orderKeys, customerKeys);
    assertEquals(ORDERS, join.rows);

    Settings lookup =
        Lookups.inTable(customers)
            .add(Tags.RETURNS, Lookups.column("balance").set(Tags.TYPE, "BigNumber"))
            .add(Tags.RETURNS, Lookups.column("segment"));
    Rows orders =
        Rows.generated(
            "order Integer, id Integer",
            ORDERS,
            order -> new Object[] {orderKeys[(int) order], customerKeys[(int) order]});
    for (String mode : Lookups.MODES) {
      Checksum output = new Checksum();
      Host.CURRENT
          .load(flow().through(orders, lookup.set(Tags.MODE, mode)))
          .watch("out", (copy, values) -> output.add(values))
          .run()
          .succeeds();
      assertEquals(mode, join.toString(), output.toString());
    }
  }

  private String customers(Object[] rows) throws SQLException {
    String table =
        database.table(
            "id bigint primary key, name varchar(25), balance decimal(15, 2), segment varchar(10)",
            "");
    for (int from = 0; from < rows.length; from += 1000) {
      database.execute(
          Arrays.stream(rows, from, from + 1000)
              .map(String::valueOf)
              .collect(joining(", ", "insert into " + table + " values ", "")));
    }
    database.execute(ON_POSTGRESQL ? "analyze " + table : "analyze");
    return table;
  }

  /** The orders go to the database as arrays, a slice at a time, which spares loading a table. */
  private Checksum join(String customers, Object[] orderKeys, Object[] customerKeys)
      throws SQLException {
    Checksum join = new Checksum();
    Connection connection = database.connection();
    try (PreparedStatement query =
        connection.prepareStatement(
            "select o.k, o.c, name, balance, segment from unnest(cast(? as bigint array), cast(? as bigint array)) o(k, c) left join "
                + customers
                + " on id = o.c order by o.k")) {
      for (int from = 0; from < ORDERS; from += 50_000) {
        query.setArray(
            1,
            connection.createArrayOf("bigint", Arrays.copyOfRange(orderKeys, from, from + 50_000)));
        query.setArray(
            2,
            connection.createArrayOf(
                "bigint", Arrays.copyOfRange(customerKeys, from, from + 50_000)));
        try (ResultSet rows = query.executeQuery()) {
          while (rows.next()) {
            join.add(
                List.of(
                    rows.getLong(1),
                    rows.getLong(2),
                    rows.getString(3),
                    rows.getBigDecimal(4),
                    rows.getString(5)));
          }
        }
      }
    }
    return join;
  }
}
