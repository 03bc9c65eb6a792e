package org.cachedlookup.harness;

import static java.util.stream.Collectors.joining;
import static org.junit.Assume.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.rules.ExternalResource;

/** A real database for one test, which drops the tables that the test made. */
public final class TestDatabase extends ExternalResource {
  public enum Kind {
    H2,
    POSTGRESQL,
    MARIADB
  }

  private final Kind kind;
  private final String suffix = "_" + UUID.randomUUID().toString().substring(0, 8);
  private final List<String> tables = new ArrayList<>();
  private Connection connection;

  public TestDatabase(Kind kind) {
    this.kind = kind;
  }

  private static String variable(Kind kind) {
    return "CACHED_LOOKUP_TEST_" + kind;
  }

  public static boolean has(Kind kind) {
    return kind == Kind.H2 || System.getenv(variable(kind)) != null;
  }

  @Override
  protected void before() throws SQLException {
    assumeTrue(variable(kind) + " is not set", has(kind));
    connection = DriverManager.getConnection(url());
    CountingDriver.EXECUTED.clear();
  }

  @Override
  protected void after() {
    try (Connection closing = connection;
        Statement statement = closing.createStatement()) {
      for (String table : tables) {
        statement.execute("drop table " + table);
      }
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  public String url() {
    return kind == Kind.H2
        ? "jdbc:h2:mem:test" + suffix + ";DATABASE_TO_LOWER=TRUE"
        : System.getenv(variable(kind));
  }

  String countedUrl() {
    return CountingDriver.PREFIX + url();
  }

  public Connection connection() {
    return connection;
  }

  /** Makes a table with rows such as {@code "(1, 'a'), (2, 'b')"}, and gives its unique name. */
  public String table(String columns, String rows) throws SQLException {
    String name = "ref" + tables.size() + suffix;
    execute("create table " + name + " (" + columns + ")");
    tables.add(name);
    if (!rows.isEmpty()) {
      execute("insert into " + name + " values " + rows);
    }
    return name;
  }

  /**
   * A table of the ids that {@code wanted} picks from 1 to {@code last}, named "rep 1" and so on.
   */
  public String reps(int last, IntPredicate wanted) throws SQLException {
    return table(
        "id int primary key, name varchar(20)",
        IntStream.rangeClosed(1, last)
            .filter(wanted)
            .mapToObj(id -> "(" + id + ", 'rep " + id + "')")
            .collect(joining(", ")));
  }

  public String reps(int last) throws SQLException {
    return reps(last, id -> true);
  }

  public void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  public long count(String table) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("select count(*) from " + table)) {
      rows.next();
      return rows.getLong(1);
    }
  }

  /**
   * The queries for rows of {@code table} that the steps sent. One for its columns alone is none.
   */
  public long queries(String table) {
    return CountingDriver.EXECUTED.stream()
        .filter(sql -> sql.contains(table) && !sql.matches("(?is).*where 1 ?= ?0\\s*"))
        .count();
  }
}
