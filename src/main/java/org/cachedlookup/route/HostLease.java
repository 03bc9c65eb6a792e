package org.cachedlookup.route;

import java.sql.Connection;
import java.sql.SQLException;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.stored.HostText;

/** A connection that a host opened. */
public final class HostLease implements HostDatabase.Lease {
  private final Connection connection;
  private final boolean shared;
  private final Runnable disconnect;

  public HostLease(Connection connection, boolean shared, Runnable disconnect) {
    this.connection = connection;
    this.shared = shared;
    this.disconnect = disconnect;
  }

  /** The driver's own exception inside a host's, since its SQL state says whether to try again. */
  public static SQLException refusal(Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException) {
        return (SQLException) cause;
      }
    }
    return new SQLException(HostText.reason(failure), failure);
  }

  @Override
  public Connection connection() {
    return connection;
  }

  /**
   * A shared connection is the run's to end, and closing it here would close others' statements.
   */
  @Override
  public void close() {
    if (!shared) {
      disconnect.run();
    }
  }
}
