package org.cachedlookup.host;

import java.sql.Connection;
import java.sql.SQLException;

/** A database connection as the user defined it in the host. */
public interface HostDatabase {
  /**
   * All that decides which rows a query sees, with variables resolved: URL or JNDI name, user,
   * options, SQL run on connecting, and partition. It is only hashed and compared, never shown.
   */
  String identity();

  /** The password in clear, or empty. It keeps caches apart and is removed from messages. */
  String password();

  /** The connection's preferred schema, or empty. */
  String defaultSchema();

  /**
   * Whether {@link #connect} gives the one connection that the steps of a transactional run share.
   * The engine then never commits, rolls back, aborts or changes autocommit.
   */
  boolean isShared();

  /** Connects as the host's own steps do. May be called again, and from any thread. */
  Lease connect() throws SQLException;

  /** An open connection. Closing it hands the connection back to the host. */
  interface Lease extends AutoCloseable {
    Connection connection();

    @Override
    void close();
  }
}
