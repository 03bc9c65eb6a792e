package org.cachedlookup.sql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Column;

/** A table or query, and the columns of it that a cache holds. Immutable. */
public final class Relation {
  private final Dialect dialect;
  private final String with;
  private final String from;
  private final List<SqlColumn> columns;

  private Relation(Dialect dialect, String with, String from, List<SqlColumn> columns) {
    this.dialect = dialect;
    this.with = with;
    this.from = from;
    this.columns = columns;
  }

  /** With no columns yet. */
  public static Relation ofTable(Dialect dialect, String qualifiedName) {
    return new Relation(dialect, "", qualifiedName, List.of());
  }

  /** With no columns yet. */
  public static Relation ofQuery(Dialect dialect, String query, Setting setting) {
    QueryText text = dialect.parse(query, setting).unordered();
    int split = dialect.nestsWithClause() ? 0 : text.withClauseLength();
    String statement = text.statement();
    return new Relation(
        dialect, statement.substring(0, split), "(" + statement.substring(split) + ")", List.of());
  }

  public Relation withColumns(ResultSetMetaData metadata) throws SQLException {
    List<SqlColumn> described = new ArrayList<>();
    for (int position = 1; position <= metadata.getColumnCount(); position++) {
      described.add(dialect.refine(SqlColumn.describe(metadata, position)));
    }
    return new Relation(dialect, with, from, List.copyOf(described));
  }

  /**
   * For a driver that takes a computed column's type from the current row, and calls a NULL there
   * NUMERIC: reads on until each such column has shown a value.
   */
  public Relation withSampledColumns(ResultSet results) throws SQLException {
    boolean more = results.next();
    List<SqlColumn> described = new ArrayList<>(withColumns(results.getMetaData()).columns);
    List<Integer> unknown =
        IntStream.range(0, described.size())
            .filter(cell -> described.get(cell).isType("numeric"))
            .boxed()
            .collect(toCollection(ArrayList::new));
    for (; more && !unknown.isEmpty(); more = results.next()) {
      for (Iterator<Integer> cells = unknown.iterator(); cells.hasNext(); ) {
        int cell = cells.next();
        if (results.getObject(cell + 1) != null) {
          described.set(cell, dialect.refine(SqlColumn.describe(results.getMetaData(), cell + 1)));
          cells.remove();
        }
      }
    }
    return new Relation(dialect, with, from, List.copyOf(described));
  }

  /** The columns that a lookup's cache holds: all of them if other steps can reach it. */
  public Relation heldBy(LookupConfig config) {
    return config.cache.isConnection() ? this : only(config.neededColumns(Column.names(columns())));
  }

  public Relation only(List<Integer> positions) {
    return new Relation(
        dialect, with, from, positions.stream().map(columns::get).collect(toList()));
  }

  public Dialect dialect() {
    return dialect;
  }

  public List<SqlColumn> sqlColumns() {
    return columns;
  }

  public List<Column> columns() {
    return columns.stream().map(SqlColumn::column).collect(toList());
  }

  /** The table's name, or the query in parentheses. */
  public String from() {
    return from;
  }

  /** Starts a statement, after the query's WITH clause where that cannot be nested. */
  public Sql statement(String start) {
    return new Sql(with + start);
  }

  /** The columns in the form in which they are read, from the alias {@code q}. */
  public String selectList() {
    return columns.stream()
        .map(column -> dialect.selected(column, dialect.compared(column, "q")))
        .collect(joining(", "));
  }

  public Sql selectAll() {
    return statement("SELECT " + selectList() + " FROM " + from + " q");
  }

  /** Packs the columns of the current row, which start at {@code firstPosition}. */
  public void read(ResultSet results, int firstPosition, Bytes out) throws SQLException {
    for (int i = 0; i < columns.size(); i++) {
      dialect.read(columns.get(i), results, firstPosition + i, out);
    }
  }

  @Override
  public String toString() {
    return with + from;
  }
}
