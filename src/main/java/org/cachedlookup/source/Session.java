package org.cachedlookup.source;

import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.settings.DatabaseConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.sql.Dialect;
import org.cachedlookup.sql.Sql;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.stats.Figure;
import org.jspecify.annotations.Nullable;

/**
 * One step copy's use of a database. It connects when first needed, and reconnects when the
 * connection is lost. One thread uses it; any thread may {@link #cancel}.
 */
public final class Session implements AutoCloseable {
  /** Work on the database that can be done again from its start. */
  public interface Work<T> {
    T run() throws SQLException;
  }

  /** Reads a query's rows. */
  public interface Reader<T> {
    T read(ResultSet results) throws SQLException;
  }

  private static final long FIRST_RETRY_MILLIS = 500;
  private static final long LONGEST_RETRY_MILLIS = 15_000;

  /** Deadlocks and serialization failures, after which the database has rolled back. */
  private static final Set<String> TRY_AGAIN_STATES = Set.of("40001", "40P01", "90131");

  /**
   * SQL Server's failed login, and Oracle's wrong password, locked account and expired password.
   */
  private static final Set<Integer> REFUSED_LOGIN_CODES = Set.of(18456, 1017, 28000, 28001);

  private static final Pattern SECRET_IN_URL = Pattern.compile("(?i)((?:password|pwd)=)[^&;\\s]*");

  private final DatabaseConfig config;
  private final HostDatabase database;
  private final Progress progress;
  private final Counters counters;
  private Consumer<Sql> listener = sql -> {};
  private volatile @Nullable Link link;

  /** Does not connect. */
  public Session(DatabaseConfig config, Environment environment, Counters counters) {
    HostDatabase found = environment.database(config.connection);
    if (found == null) {
      throw Place.STEP.refuse(Tags.CONNECTION, "source.noSuchConnection", config.connection);
    }
    this.config = config;
    this.database = found;
    this.progress = environment;
    this.counters = counters;
  }

  public DatabaseConfig config() {
    return config;
  }

  public HostDatabase database() {
    return database;
  }

  public Progress progress() {
    return progress;
  }

  /** What decides the rows that this session sees, without any password. */
  public List<String> identity() {
    return List.of(
        SECRET_IN_URL.matcher(database.identity()).replaceAll("$1"),
        database.defaultSchema(),
        config.schema,
        config.table,
        config.query);
  }

  /** Has every statement shown to {@code newListener} before it runs. */
  public void listen(Consumer<Sql> newListener) {
    listener = newListener;
  }

  Link link() throws SQLException {
    Link open = link;
    if (open == null) {
      open = Link.open(database, progress);
      link = open;
    }
    return open;
  }

  /** Tells the connections of different transactional runs apart. */
  public int connectionNumber() throws SQLException {
    return System.identityHashCode(link().connection());
  }

  /** Whether a failed statement has spoilt the run's transaction, so that nothing can follow. */
  public boolean isSpoiltByFailure() throws SQLException {
    return database.isShared() && dialect().abortsTransactionOnError();
  }

  public Dialect dialect() throws SQLException {
    return link().dialect();
  }

  public DatabaseMetaData metadata() throws SQLException {
    return link().connection().getMetaData();
  }

  /** Runs a query whose result may be too large to hold, if {@code large}. */
  public <T> T query(Sql sql, boolean large, Reader<T> reader) throws SQLException {
    return timed(sql, () -> link().query(sql, config.queryTimeout, large, reader));
  }

  public int update(Sql sql) throws SQLException {
    return timed(sql, () -> link().update(sql, config.queryTimeout));
  }

  private <T> T timed(Sql sql, Work<T> work) throws SQLException {
    listener.accept(sql);
    counters.increment(Figure.QUERIES);
    long start = System.nanoTime();
    try {
      return work.run();
    } finally {
      counters.addDatabaseWait(System.nanoTime() - start);
    }
  }

  /** Commits the work or rolls it back, unless it is part of the run's own transaction. */
  public <T> T inTransaction(Work<T> work) throws SQLException {
    return link().inTransaction(work);
  }

  /**
   * Does the work again when the connection is lost, a bounded number of times.
   *
   * @throws LookupException for every failure of the database, so that none passes for a row's
   */
  public <T> T retrying(Work<T> work) {
    for (int retry = 1; ; retry++) {
      try {
        return work.run();
      } catch (SQLException e) {
        progress.checkNotStopped();
        refuseUnlessPassing(e, retry);
        long pause = Math.min(LONGEST_RETRY_MILLIS, FIRST_RETRY_MILLIS << Math.min(retry - 1, 10));
        progress.log(
            Messages.get(
                "source.retrying", config.connection, explain(e), retry, config.retries, pause));
        close();
        Waits.sleep(pause, progress);
      }
    }
  }

  private void refuseUnlessPassing(SQLException failure, int retry) {
    String state = Objects.toString(failure.getSQLState(), "");
    Link open = link;
    boolean lost = open == null ? !isRefusedLogin(failure, state) : open.wasLost(failure);
    String cause = explain(failure);
    if (!lost
        && !config.queryTimeout.isZero()
        && (failure instanceof SQLTimeoutException || state.matches("57014|HY008"))) {
      throw LookupException.of("source.timedOut", config.connection, cause);
    } else if (!lost && (database.isShared() || !TRY_AGAIN_STATES.contains(state))) {
      throw LookupException.of("source.failed", config.connection, cause);
    } else if (database.isShared()) {
      throw LookupException.of("source.lostInTransaction", config.connection, cause);
    } else if (retry > config.retries) {
      throw LookupException.of("source.outage", config.connection, config.retries, cause);
    }
  }

  /** Trying again could lock the account. SQL Server and Oracle do not use the standard class. */
  private static boolean isRefusedLogin(SQLException failure, String state) {
    return state.startsWith("28") || REFUSED_LOGIN_CODES.contains(failure.getErrorCode());
  }

  /**
   * The driver's message on one line. The exception itself is never passed on, since its text may
   * quote a URL with a password.
   */
  public String explain(SQLException failure) {
    String text = Objects.toString(failure.getMessage(), failure.toString());
    // H2 appends the whole statement.
    text =
        SECRET_IN_URL.matcher(text.replaceFirst("(?s); SQL statement:.*", "")).replaceAll("$1***");
    String password = database.password();
    if (!password.isEmpty()) {
      text =
          text.replaceAll(
              "(?<![\\p{L}\\d_])" + Pattern.quote(password) + "(?![\\p{L}\\d_])", "***");
    }
    return text.replaceAll("\\s+", " ").strip();
  }

  /** Ends the statement that is running, without waiting for that. */
  public void cancel() {
    Link open = link;
    if (open != null) {
      open.cancel();
    }
  }

  /** Hands the connection back. The session connects again if it is used again. */
  @Override
  public void close() {
    Link open = link;
    link = null;
    if (open != null) {
      open.close();
    }
  }
}
