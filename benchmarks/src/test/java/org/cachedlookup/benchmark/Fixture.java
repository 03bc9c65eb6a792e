package org.cachedlookup.benchmark;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.Consumer;

/** A table that is made once, and kept for later runs on the same server. */
final class Fixture {
  final String name;
  private final Consumer<Server> fill;

  Fixture(String name, Consumer<Server> fill) {
    this.name = name;
    this.fill = fill;
  }

  /** From a query over {@code n}, which counts from 1. */
  static Fixture of(String name, long rows, String select, String... indexes) {
    return new Fixture(
        name,
        server -> {
          String numbers =
              server == Server.H2
                  ? "system_range(1, " + rows + ") s(n)"
                  : server == Server.MARIADB
                      ? "(select cast(seq as signed) n from seq_1_to_" + rows + ") s"
                      : "generate_series(1::int8, " + rows + ") n";
          server.execute("create table " + name + " as select " + select + " from " + numbers);
          for (int i = 0; i < indexes.length; i++) {
            server.execute(
                "create index " + name + "_" + i + " on " + name + " (" + indexes[i] + ")");
          }
          server.execute(
              server == Server.H2
                  ? "analyze"
                  : server == Server.MARIADB ? "analyze table " + name : "vacuum analyze " + name);
        });
  }

  /** The usual reference: an integer key, two other keys, a 23-character name and an integer. */
  static Fixture members(long rows) {
    return of(
        "bench_members_" + rows,
        rows,
        "n id, concat('C', lpad(concat(n, ''), 9, '0')) code, mod(n, 1000) region, cast(floor(n / 1000) as integer) number,"
            + " concat('Customer#', lpad(concat(n, ''), 14, '0')) name, mod(n * 31, 100000) amount",
        "id",
        "code");
  }

  void ensure(Server server) throws SQLException {
    try (Connection connection = server.connect();
        ResultSet tables = connection.getMetaData().getTables(null, null, name, null)) {
      if (!tables.next()) {
        fill.accept(server);
      }
    }
  }
}
