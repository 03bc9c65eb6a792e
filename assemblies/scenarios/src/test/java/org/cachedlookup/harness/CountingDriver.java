package org.cachedlookup.harness;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.Statement;
import java.util.Properties;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.logging.Logger;

/** Wraps the driver of {@code jdbc:counted:URL}, and notes what is sent to it. */
public final class CountingDriver implements Driver {
  public static final String PREFIX = "jdbc:counted:";
  public static final Queue<String> EXECUTED = new ConcurrentLinkedQueue<>();
  private static final Set<Connection> OPEN = ConcurrentHashMap.newKeySet();

  static {
    try {
      DriverManager.registerDriver(new CountingDriver());
    } catch (SQLException e) {
      throw new ExceptionInInitializerError(e);
    }
  }

  public static int openConnections() {
    return OPEN.size();
  }

  @Override
  public Connection connect(String url, Properties properties) throws SQLException {
    if (!acceptsURL(url)) {
      return null;
    }
    Connection connection = DriverManager.getConnection(url.substring(PREFIX.length()));
    OPEN.add(connection);
    return (Connection) watched(Connection.class, connection, "");
  }

  private static Object watched(Class<?> type, Object target, String prepared) {
    return Proxy.newProxyInstance(
        CountingDriver.class.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          String sql =
              arguments != null && arguments[0] instanceof String
                  ? (String) arguments[0]
                  : prepared;
          if (method.getName().startsWith("execute")) {
            EXECUTED.add(sql);
          } else if (target instanceof Connection && method.getName().matches("close|abort")) {
            OPEN.remove(target);
          }
          try {
            Object result = method.invoke(target, arguments);
            return Statement.class.isAssignableFrom(method.getReturnType())
                ? watched(method.getReturnType(), result, sql)
                : result;
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        });
  }

  @Override
  public boolean acceptsURL(String url) {
    return url.startsWith(PREFIX);
  }

  @Override
  public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
    return new DriverPropertyInfo[0];
  }

  @Override
  public int getMajorVersion() {
    return 1;
  }

  @Override
  public int getMinorVersion() {
    return 0;
  }

  @Override
  public boolean jdbcCompliant() {
    return false;
  }

  @Override
  public Logger getParentLogger() throws SQLFeatureNotSupportedException {
    throw new SQLFeatureNotSupportedException();
  }
}
