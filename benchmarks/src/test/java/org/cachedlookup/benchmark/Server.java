package org.cachedlookup.benchmark;

import static org.cachedlookup.harness.FlowXml.tag;

import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cachedlookup.harness.CountingDriver;
import org.cachedlookup.harness.Flow;

/** Where a workload's reference is. */
enum Server {
  POSTGRESQL,
  /** PostgreSQL behind a {@link DelayingProxy}. */
  DISTANT_POSTGRESQL,
  MARIADB,
  /** In the process that runs the transformation. */
  H2;

  static final String PROXY_PORT = "proxy.port";

  /** Null when there is no such server. */
  String url() {
    if (this == DISTANT_POSTGRESQL) {
      return POSTGRESQL
          .url()
          .replaceFirst("//[^/]*", "//127.0.0.1:" + System.getProperty(PROXY_PORT));
    }
    return this == H2
        ? "jdbc:h2:mem:bench;DB_CLOSE_DELAY=-1;DATABASE_TO_LOWER=TRUE"
        : System.getenv("CACHED_LOOKUP_TEST_" + this);
  }

  URI address() {
    return URI.create(url().substring("jdbc:".length()));
  }

  Connection connect() throws SQLException {
    return DriverManager.getConnection(url());
  }

  void execute(String... statements) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /**
   * A timed run uses Kettle's own PostgreSQL type, with which the built-in steps stream their
   * results. A checked run goes through the driver that counts queries.
   */
  void connect(Flow flow, boolean counted) {
    flow.url = (counted ? CountingDriver.PREFIX : "") + url();
    if (!counted && (this == POSTGRESQL || this == DISTANT_POSTGRESQL)) {
      flow.kettleConnection =
          tag("type", "POSTGRESQL")
              + tag("server", address().getHost())
              + tag("port", "" + address().getPort())
              + tag("database", address().getPath().substring(1))
              + tag("username", parameter("user"))
              + tag("password", parameter("password"));
    }
  }

  private String parameter(String name) {
    Matcher value = Pattern.compile("[?&]" + name + "=([^&]*)").matcher(url());
    return value.find() ? value.group(1) : "";
  }
}
