package org.cachedlookup.sql;

import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.lang.reflect.Proxy;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.testing.Lookups;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.Test;

/** Where the drivers of SQL Server and Oracle depart from the standard. H2 poses as each. */
public class DriverHabitsTest {
  private static final String SQL_SERVER = "Microsoft SQL Server";

  private static TestDatabase posingAs(String product) throws SQLException {
    return TestDatabase.open(TestDatabase.Product.H2)
        .posingAs(Map.of("getDatabaseProductName", product));
  }

  private static Dialect dialect(String product) throws SQLException {
    try (TestDatabase database = posingAs(product);
        HostDatabase.Lease lease = database.connect()) {
      return Dialect.of(lease.connection().getMetaData());
    }
  }

  @Test
  public void aValueThatIsTooLongRefusesOnlyItsRow() throws SQLException {
    assertTrue(dialect(SQL_SERVER).isRowRefused(new SQLException("truncated", "S0001", 2628)));
    assertFalse(dialect(SQL_SERVER).isRowRefused(new SQLException("denied", "S0005", 229)));
    assertTrue(dialect("Oracle").isRowRefused(new SQLException("too large", "72000", 12899)));
    assertFalse(dialect("Oracle").isRowRefused(new SQLException("cancelled", "72000", 1013)));
  }

  @Test
  public void sqlServerGetsDecimalsOfOneScale() throws SQLException {
    List<Integer> scales = new ArrayList<>();
    PreparedStatement statement =
        (PreparedStatement)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {PreparedStatement.class},
                (proxy, method, arguments) -> scales.add(((BigDecimal) arguments[1]).scale()));
    dialect(SQL_SERVER).bind(statement, 1, new BigDecimal("2"));
    dialect(SQL_SERVER).bind(statement, 2, new BigDecimal("1.25"));
    assertEquals(List.of(18, 18), scales);
  }

  @Test
  public void aDecimalBeyondThatScaleIsComparedByTheEngine() throws SQLException {
    try (TestDatabase database = posingAs(SQL_SERVER)) {
      BigDecimal fine = new BigDecimal("1e-25");
      database.execute(
          "create table ref (k decimal(38, 30), v int)",
          "insert into ref values (0, 1), (1e-25, 2)");
      assertEquals(values(2L), Lookups.lookUp(database, simple("none"), "BigNumber", fine));
      assertFalse(database.statements.toString().contains("?"));
    }
  }

  @Test
  public void aLoginThatIsRefusedAfterALostConnectionIsNotTriedAgain() throws SQLException {
    for (SQLException refusal :
        List.of(
            new SQLException("Login failed", "S0001", 18456),
            new SQLException("ORA-01017", "72000", 1017))) {
      try (TestDatabase database = TestDatabase.open(TestDatabase.Product.H2)) {
        database.execute("create table ref (k int, v int)");
        AtomicInteger logins = new AtomicInteger();
        HostDatabase locking =
            (HostDatabase)
                Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {HostDatabase.class},
                    (proxy, method, arguments) -> {
                      if (!method.getName().equals("connect")) {
                        return method.invoke(database, arguments);
                      } else if (logins.incrementAndGet() > 1) {
                        throw refusal;
                      }
                      HostDatabase.Lease lease = database.connect();
                      database.beforeEachStatement(sql -> lease.close());
                      return lease;
                    });
        assertContains(
            refusal.getMessage(),
            new TestRun(locking).lookup("lookup", simple("none")).keys("Integer", 1L).failure());
        assertEquals(2, logins.get());
      }
    }
  }
}
