package org.cachedlookup.settings;

import java.time.Duration;

/** Where a database reference is and how it is asked, resolved. */
public final class DatabaseConfig {
  public final String connection;
  public final String schema;

  /** Empty when there is a query. */
  public final String table;

  public final String query;
  public final int batchSize;

  /** Zero for none. */
  public final Duration queryTimeout;

  public final int retries;

  public DatabaseConfig(SettingsReader in) {
    connection = in.required(Tags.CONNECTION, "source.needsConnection");
    query = in.verbatim(Tags.QUERY).strip();
    schema = in.text(Tags.SCHEMA);
    table = in.text(Tags.TABLE);
    if (query.isEmpty() == table.isEmpty()) {
      in.reject(Tags.TABLE, query.isEmpty() ? "source.needsTable" : "source.tableAndQuery");
    }
    batchSize = in.number(Tags.BATCH_SIZE, 1, 50_000);
    queryTimeout = in.duration(Tags.QUERY_TIMEOUT);
    retries = in.number(Tags.RETRIES, 0, 100);
  }
}
