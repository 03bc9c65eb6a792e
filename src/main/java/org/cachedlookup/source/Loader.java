package org.cachedlookup.source;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.sql.KeyQuery;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.sql.Sql;
import org.cachedlookup.sql.SqlColumn;
import org.cachedlookup.sql.Term;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.TextRule;
import org.jspecify.annotations.Nullable;

/** Streams a query into a packed table. */
public final class Loader {
  private static final int ROWS_BETWEEN_CHECKS = 512;
  private static final long NANOS_BETWEEN_REPORTS = TimeUnit.SECONDS.toNanos(5);

  private final Session session;
  private final Relation relation;
  private final List<Column> columns;
  private final Supplier<Storage> storages;
  private final Bytes cells = new Bytes();
  private final PackedRow row;
  private @Nullable Predicate<PackedRow> filter;
  private int mostRows;

  /**
   * @param columns the relation's, with what is known of their collations
   */
  public Loader(
      Session session, Relation relation, List<Column> columns, Supplier<Storage> storages) {
    this.session = session;
    this.relation = relation;
    this.columns = columns;
    this.storages = storages;
    row = new PackedRow(columns.size());
  }

  /** Keeps only the rows that pass. */
  public Loader keeping(Predicate<PackedRow> test) {
    filter = test;
    return this;
  }

  /** Reads only the first rows, as a sample. */
  public Loader atMost(int rows) {
    mostRows = rows;
    return this;
  }

  public Table loadAll() {
    return load(relation.selectAll());
  }

  /** The rows whose value in a column is at least {@code least}, and perhaps a few more. */
  public Table loadFrom(int cell, Object least) {
    SqlColumn column = relation.sqlColumns().get(cell);
    Sql sql = relation.selectAll();
    if (relation.dialect().canCompare(column, least)) {
      Term term = new Term(column, Condition.GREATER_OR_EQUAL, Term.Form.PLAIN, TextRule.EXACT);
      new KeyQuery(relation, List.of(term), List.of(), false).appendWhere(sql, List.of(least));
    }
    return load(sql);
  }

  /** A load that is cut short starts again from nothing, so half of one is never served. */
  private Table load(Sql sql) {
    return session.retrying(
        () -> {
          Instant started = Instant.now();
          Storage storage = storages.get();
          Table table = null;
          try {
            RowStore rows =
                session.query(sql.atMost(mostRows), true, results -> readAll(results, storage));
            table = new Table(columns, rows, relation.dialect().origin(), storage, started);
            return table;
          } catch (RowException e) {
            throw LookupException.of("source.badValue", e.getMessage());
          } finally {
            if (table == null) {
              storage.close();
            }
          }
        });
  }

  private RowStore readAll(ResultSet results, Storage storage) throws SQLException {
    RowStore.Builder rows = new RowStore.Builder(storage, columns.size());
    long nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
    while (readSome(results, rows)) {
      session.progress().checkNotStopped();
      if (System.nanoTime() - nextReport > 0) {
        session.progress().log(Messages.get("load.progress", rows.rowCount()));
        nextReport = System.nanoTime() + NANOS_BETWEEN_REPORTS;
      }
    }
    // A cancelled query may end as if it had no more rows.
    session.progress().checkNotStopped();
    return rows.build();
  }

  private boolean readSome(ResultSet results, RowStore.Builder rows) throws SQLException {
    for (int i = 0; i < ROWS_BETWEEN_CHECKS; i++) {
      if (!results.next()) {
        return false;
      }
      cells.clear();
      relation.read(results, 1, cells);
      row.view(cells.array(), 0, cells.length(), 0);
      if (filter == null || filter.test(row)) {
        rows.add(row);
      }
    }
    return true;
  }
}
