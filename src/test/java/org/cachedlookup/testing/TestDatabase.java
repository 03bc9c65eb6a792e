package org.cachedlookup.testing;

import static org.junit.Assume.assumeTrue;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.cachedlookup.host.HostDatabase;

/** A real database for tests, which counts the statements that reach its driver. */
public final class TestDatabase implements HostDatabase, AutoCloseable {
  /** The databases that the tests can run on. */
  public enum Product {
    H2,
    SQLITE,
    POSTGRESQL,
    MARIADB,
    MYSQL
  }

  private static final AtomicInteger NAMES = new AtomicInteger();

  public final Product product;
  public final List<String> statements = new CopyOnWriteArrayList<>();
  public final AtomicInteger openConnections = new AtomicInteger();
  private final String url;
  private final Connection console;
  private final List<String> tidyUp = new ArrayList<>();
  private volatile Consumer<String> beforeStatement = sql -> {};
  private Map<String, Object> metadata = Map.of();
  private Connection sharedConnection;
  private volatile long newestConnection;

  private TestDatabase(Product product, String url) throws SQLException {
    this.product = product;
    this.url = url;
    console = DriverManager.getConnection(url);
  }

  public static TestDatabase open(Product product) throws SQLException {
    return open(product, "");
  }

  /**
   * An empty database, or an empty schema of a server's. Skips the test where there is no server.
   */
  public static TestDatabase open(Product product, String urlOptions) throws SQLException {
    String name = "t" + ProcessHandle.current().pid() + "_" + NAMES.incrementAndGet();
    if (product == Product.H2) {
      return new TestDatabase(product, "jdbc:h2:mem:" + name + urlOptions);
    } else if (product == Product.SQLITE) {
      return new TestDatabase(product, "jdbc:sqlite:file:" + name + "?mode=memory&cache=shared");
    }
    String variable = "CACHED_LOOKUP_TEST_" + product;
    String server = System.getenv(variable);
    assumeTrue(variable + " does not name a server", server != null);
    boolean postgres = product == Product.POSTGRESQL;
    try (Connection connection = DriverManager.getConnection(server);
        Statement statement = connection.createStatement()) {
      statement.execute("create schema " + name);
    }
    String url =
        postgres
            ? server + "&currentSchema=" + name + ",public"
            : server.replaceFirst("/\\w*\\?", "/" + name + "?");
    TestDatabase database = new TestDatabase(product, url + urlOptions);
    database.tidyUp.add("drop schema " + name + (postgres ? " cascade" : ""));
    return database;
  }

  public String url() {
    return url;
  }

  /** Has the driver give other answers to some of {@link DatabaseMetaData}'s methods. */
  public TestDatabase posingAs(Map<String, Object> answers) {
    metadata = answers;
    return this;
  }

  public void beforeEachStatement(Consumer<String> action) {
    beforeStatement = action;
  }

  /** Makes every step share one connection in a transaction, which is returned. */
  public Connection beginSharedTransaction() throws SQLException {
    sharedConnection = counted(DriverManager.getConnection(url));
    sharedConnection.setAutoCommit(false);
    return sharedConnection;
  }

  public Connection console() {
    return console;
  }

  public TestDatabase execute(String... sqls) {
    try (Statement statement = console.createStatement()) {
      for (String sql : sqls) {
        statement.execute(sql);
      }
      return this;
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }

  /** Each row as its values' text, joined by "|". */
  public List<String> select(String sql) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Statement statement = console.createStatement();
        ResultSet results = statement.executeQuery(sql)) {
      while (results.next()) {
        StringJoiner row = new StringJoiner("|");
        for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
          row.add(String.valueOf(results.getString(i)));
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }

  @Override
  public String identity() {
    return url;
  }

  @Override
  public String password() {
    return "";
  }

  @Override
  public String defaultSchema() {
    return "";
  }

  @Override
  public boolean isShared() {
    return sharedConnection != null;
  }

  @Override
  public Lease connect() throws SQLException {
    Connection connection =
        isShared() ? sharedConnection : counted(DriverManager.getConnection(url));
    openConnections.incrementAndGet();
    return new Lease() {
      @Override
      public Connection connection() {
        return connection;
      }

      @Override
      public void close() {
        openConnections.decrementAndGet();
        try {
          if (!isShared()) {
            connection.close();
          }
        } catch (SQLException e) {
          throw new AssertionError(e);
        }
      }
    };
  }

  /** Has the server end the connection that a step opened last. */
  public void killNewestConnection() {
    execute(
        product == Product.POSTGRESQL
            ? "select pg_terminate_backend(" + newestConnection + ", 5000)"
            : "kill " + newestConnection);
  }

  private Connection counted(Connection connection) throws SQLException {
    if (connection.isWrapperFor(org.postgresql.PGConnection.class)) {
      newestConnection = connection.unwrap(org.postgresql.PGConnection.class).getBackendPID();
    } else if (connection instanceof org.mariadb.jdbc.Connection) {
      newestConnection = ((org.mariadb.jdbc.Connection) connection).getThreadId();
    }
    return wrap(
        Connection.class,
        (method, arguments) -> {
          Object result = method.invoke(connection, arguments);
          if (result instanceof DatabaseMetaData) {
            return wrap(
                DatabaseMetaData.class,
                (call, values) ->
                    metadata.containsKey(call.getName())
                        ? metadata.get(call.getName())
                        : call.invoke(result, values));
          } else if (!(result instanceof PreparedStatement)) {
            return result;
          }
          return wrap(
              PreparedStatement.class,
              (call, values) -> {
                if (call.getName().startsWith("execute")) {
                  statements.add((String) arguments[0]);
                  beforeStatement.accept((String) arguments[0]);
                }
                return call.invoke(result, values);
              });
        });
  }

  private interface Call {
    Object invoke(Method method, Object[] arguments) throws ReflectiveOperationException;
  }

  private static <T> T wrap(Class<T> type, Call call) {
    return type.cast(
        Proxy.newProxyInstance(
            TestDatabase.class.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> {
              try {
                return call.invoke(method, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            }));
  }

  @Override
  public void close() throws SQLException {
    if (sharedConnection != null) {
      sharedConnection.close();
    }
    execute(tidyUp.toArray(String[]::new));
    console.close();
  }
}
