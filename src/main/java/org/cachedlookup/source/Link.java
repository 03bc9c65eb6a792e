package org.cachedlookup.source;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.StoppedException;
import org.cachedlookup.base.Waits;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.sql.Dialect;
import org.cachedlookup.sql.Sql;
import org.jspecify.annotations.Nullable;

/** An open connection, and the statement that is running on it. */
final class Link {
  /** How long a cancelled statement may go on before its connection is cut. */
  private static final long CANCEL_GRACE_MILLIS = 700;

  private static final int CANCEL_ATTEMPTS = 4;

  /** How long after a query's timeout a server that stays silent counts as lost. */
  private static final int SILENCE_GRACE_MILLIS = 5000;

  private static final int VALIDATION_SECONDS = 2;

  private final HostDatabase.Lease lease;
  private final Connection connection;
  private final boolean shared;
  private final Progress progress;
  private final Dialect dialect;
  private final boolean wasAutoCommit;
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private volatile @Nullable Statement running;
  private boolean inTransaction;

  /** To hand back to a pool; negative while it is unchanged. */
  private int formerNetworkTimeout = -1;

  private Link(HostDatabase.Lease lease, boolean shared, Progress progress) throws SQLException {
    this.lease = lease;
    this.shared = shared;
    this.progress = progress;
    connection = lease.connection();
    dialect = Dialect.of(connection.getMetaData());
    wasAutoCommit = shared || connection.getAutoCommit();
    inTransaction = shared;
    if (!wasAutoCommit) {
      connection.setAutoCommit(true);
    }
  }

  /** Connects on another thread, because no driver lets that be cancelled. */
  static Link open(HostDatabase database, Progress progress) throws SQLException {
    CompletableFuture<Object> attempt =
        Waits.inBackground("connecting", () -> linkOrFailure(database, progress));
    Object outcome;
    try {
      outcome = Waits.get(attempt, progress);
    } catch (StoppedException e) {
      CompletableFuture<?> unused =
          attempt.thenAccept(
              late -> {
                if (late instanceof Link) {
                  ((Link) late).close();
                }
              });
      throw e;
    }
    if (outcome instanceof SQLException) {
      throw (SQLException) outcome;
    }
    return (Link) outcome;
  }

  private static Object linkOrFailure(HostDatabase database, Progress progress) {
    HostDatabase.Lease lease = null;
    try {
      lease = database.connect();
      return new Link(lease, database.isShared(), progress);
    } catch (SQLException e) {
      if (lease != null) {
        lease.close();
      }
      return e;
    }
  }

  Connection connection() {
    return connection;
  }

  Dialect dialect() {
    return dialect;
  }

  /** Something done with a statement that Stop can cancel. */
  interface StatementWork<T> {
    T run(PreparedStatement statement) throws SQLException;
  }

  <T> T withStatement(Sql sql, Duration timeout, StatementWork<T> work) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql.text())) {
      for (int i = 0; i < sql.parameters().size(); i++) {
        dialect.bind(statement, i + 1, sql.parameters().get(i));
      }
      if (sql.mostRows() > 0) {
        statement.setMaxRows(sql.mostRows());
      }
      if (!timeout.isZero()) {
        int seconds = (int) Math.min(Integer.MAX_VALUE / 2000, (timeout.toMillis() + 999) / 1000);
        statement.setQueryTimeout(seconds);
        limitSilence(seconds * 1000 + SILENCE_GRACE_MILLIS);
      }
      running = statement;
      progress.checkNotStopped();
      return work.run(statement);
    } finally {
      running = null;
    }
  }

  /** Drivers enforce a query's timeout by a cancel, which a dead server or network ignores. */
  private void limitSilence(int millis) {
    if (!shared && formerNetworkTimeout < 0) {
      formerNetworkTimeout = 0;
      quietly(
          () -> {
            formerNetworkTimeout = connection.getNetworkTimeout();
            connection.setNetworkTimeout(Runnable::run, millis);
          });
    }
  }

  <T> T query(Sql sql, Duration timeout, boolean large, Session.Reader<T> reader)
      throws SQLException {
    Session.Work<T> work =
        () -> withStatement(sql, timeout, statement -> read(statement, large, reader));
    return large && dialect.streamsOnlyInTransaction() ? inTransaction(work) : work.run();
  }

  private <T> T read(PreparedStatement statement, boolean large, Session.Reader<T> reader)
      throws SQLException {
    int fetchSize = dialect.fetchSize(shared);
    if (fetchSize != 0 && (large || !dialect.streamsOnlyInTransaction())) {
      // H2 refuses a fetch size above the limit on rows.
      int mostRows = statement.getMaxRows();
      statement.setFetchSize(mostRows > 0 ? Math.min(fetchSize, mostRows) : fetchSize);
    }
    try (ResultSet results = statement.executeQuery()) {
      try {
        return reader.read(results);
      } catch (RuntimeException e) {
        if (large && !shared) {
          // Some drivers read all the remaining rows in order to close a result.
          quietly(statement::cancel);
        }
        throw e;
      }
    }
  }

  int update(Sql sql, Duration timeout) throws SQLException {
    return withStatement(sql, timeout, PreparedStatement::executeUpdate);
  }

  <T> T inTransaction(Session.Work<T> work) throws SQLException {
    if (inTransaction) {
      return work.run();
    }
    connection.setAutoCommit(false);
    inTransaction = true;
    boolean committed = false;
    try {
      T result = work.run();
      connection.commit();
      committed = true;
      return result;
    } finally {
      inTransaction = false;
      if (!committed) {
        quietly(connection::rollback);
      }
      quietly(() -> connection.setAutoCommit(true));
    }
  }

  boolean wasLost(SQLException failure) {
    // Class 08 is a connection failure, and 57P0 a PostgreSQL that is going down.
    if (Objects.toString(failure.getSQLState(), "").matches("08.*|57P0.")) {
      return true;
    }
    try {
      return !shared && !connection.isValid(VALIDATION_SECONDS);
    } catch (SQLException e) {
      return true;
    } catch (AbstractMethodError oldDriver) {
      return false;
    }
  }

  /** A cancel is a network call of its own, and a dead server ignores it. */
  void cancel() {
    Statement statement = running;
    if (statement == null || cancelled.getAndSet(true)) {
      return;
    }
    Waits.start(
        "cancelling",
        () -> {
          // Drivers ignore a cancel that comes just before the statement starts.
          for (int attempt = 0; attempt < CANCEL_ATTEMPTS && running != null; attempt++) {
            quietly(statement::cancel);
            Waits.isDone(new CompletableFuture<>(), CANCEL_GRACE_MILLIS / 2);
          }
        });
    if (!shared) {
      Waits.start(
          "cutting off",
          () -> {
            Waits.isDone(new CompletableFuture<>(), CANCEL_GRACE_MILLIS);
            if (running != null) {
              quietly(() -> connection.abort(Runnable::run));
            }
          });
    }
  }

  void close() {
    if (formerNetworkTimeout >= 0) {
      quietly(() -> connection.setNetworkTimeout(Runnable::run, formerNetworkTimeout));
    }
    if (!wasAutoCommit) {
      quietly(() -> connection.setAutoCommit(false));
    }
    lease.close();
  }

  private interface Action {
    void run() throws SQLException;
  }

  /**
   * For tidying up, where a failure means that the connection is gone and its next use will say so.
   */
  private static void quietly(Action action) {
    try {
      action.run();
    } catch (SQLException | AbstractMethodError expected) {
      // Old drivers and pools lack some methods.
    }
  }
}
