package org.cachedlookup.sql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Cells;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.cachedlookup.value.Times;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/**
 * The SQL and JDBC that any database takes. Subclasses hold what is better, or different, on one.
 */
public class Dialect {
  private final String quote;
  private final Origin origin;

  Dialect(DatabaseMetaData metadata) throws SQLException {
    quote = Objects.toString(metadata.getIdentifierQuoteString(), "").strip();
    origin = metadata.nullsAreSortedHigh() ? Origin.DATABASE_NULLS_HIGH : Origin.DATABASE_NULLS_LOW;
  }

  public static Dialect of(DatabaseMetaData metadata) throws SQLException {
    switch (metadata.getDatabaseProductName()) {
      case "PostgreSQL":
        // Redshift and Greenplum go by this name, with old version numbers and no unnest.
        return metadata.getDatabaseMajorVersion() >= 10
            ? new PostgreSqlDialect(metadata)
            : new Dialect(metadata);
      case "MariaDB":
      case "MySQL":
        return new MySqlDialect(metadata);
      case "H2":
        return metadata.getDatabaseMajorVersion() >= 2
            ? new H2Dialect(metadata)
            : new Dialect(metadata);
      case "SQLite":
        return new SqliteDialect(metadata);
      case "Microsoft SQL Server":
        return new SqlServerDialect(metadata);
      case "Oracle":
        return new OracleDialect(metadata);
      default:
        return new Dialect(metadata);
    }
  }

  public Origin origin() {
    return origin;
  }

  public String quote(String name) {
    if (quote.isEmpty() && !name.matches("\\w+")) {
      throw LookupException.of("source.cannotQuote", ValueText.shown(name));
    }
    return quote.isEmpty() ? name : quote + name.replace(quote, quote + quote) + quote;
  }

  Set<Syntax> syntax() {
    return Set.of();
  }

  public QueryText parse(String query, Setting setting) {
    return new QueryText(query, syntax(), setting);
  }

  /** Whether a derived table may start with WITH. */
  boolean nestsWithClause() {
    return false;
  }

  /** Whether a column's type is known only from a value in it. */
  public boolean describesByRunning() {
    return false;
  }

  /** Corrects the driver's description of a column. */
  SqlColumn refine(SqlColumn column) {
    return column;
  }

  /** The column as it is compared. */
  public String compared(SqlColumn column, String alias) {
    return alias + "." + quote(column.column().name());
  }

  /** The column as it is read. */
  String selected(SqlColumn column, String expression) {
    return expression;
  }

  /** The fetch size that makes the driver stream; 0 to leave it alone. */
  public int fetchSize(boolean sharedConnection) {
    return 2000;
  }

  public boolean streamsOnlyInTransaction() {
    return false;
  }

  public boolean abortsTransactionOnError() {
    return false;
  }

  void read(SqlColumn column, ResultSet results, int position, Bytes out) throws SQLException {
    if (column.kind() == Kind.INTEGER) {
      long value = results.getLong(position);
      if (value == 0 && results.wasNull()) {
        out.putNull();
      } else {
        out.putLong(value);
      }
    } else {
      Cells.write(column.kind(), value(column, results, position), out);
    }
  }

  @Nullable Object value(SqlColumn column, ResultSet results, int position) throws SQLException {
    return JdbcValues.read(column, results, position, hasJavaTime());
  }

  /** Whether the driver reads and binds {@code java.time} values without passing through a zone. */
  boolean hasJavaTime() {
    return false;
  }

  public void bind(PreparedStatement statement, int position, Object value) throws SQLException {
    JdbcValues.bind(statement, position, value, hasJavaTime());
  }

  /**
   * Whether comparing the column with the value in SQL finds at least the rows that the engine
   * would. Where it does not, the rows are fetched without that condition.
   */
  public boolean canCompare(SqlColumn column, Object value) {
    if (column.kind().hasDate()) {
      int year = Times.dateOf(value).getYear();
      return year >= 1 && year <= 9999;
    }
    // A single-precision column is read as the decimal that it prints as, which it does not equal.
    return column.jdbcType() != Types.REAL
        && !(value instanceof Double && !Double.isFinite((Double) value));
  }

  /** False for a value that no column of this database holds, and that must not be sent. */
  public boolean canHold(Object value) {
    return true;
  }

  /** Whether a query failed because a key has a character that its column cannot hold. */
  public boolean isForeignCharacter(SQLException failure) {
    return "22021".equals(failure.getSQLState());
  }

  /** Lowers at least A to Z, whatever the locale; null where no way is known. */
  public @Nullable String asciiLower(String expression) {
    return null;
  }

  /** Whether padding would keep the column from equalling a value that it should. */
  boolean trimsToCompare(Term term) {
    return false;
  }

  String placeholder(Term term) {
    return "?";
  }

  /** A placeholder or a column of the key table, as it is compared with the term's column. */
  String keyFor(Term term, String value) {
    return trimsToCompare(term) ? "RTRIM(" + value + ")" : value;
  }

  /** The text that the console would compare with "=" in place of this pattern, or null. */
  public @Nullable String likeAsEquality(String pattern) {
    return null;
  }

  int mostParameters() {
    return 250;
  }

  int mostKeys(int valuesForKey) {
    return Math.max(1, mostParameters() / valuesForKey);
  }

  boolean prefersList() {
    return true;
  }

  boolean joinsKeys() {
    return false;
  }

  /**
   * Appends a table {@code k} with the key's number in {@code n}, and its values in {@code k0}...
   */
  void appendKeyTable(Sql sql, Relation relation, List<Term> terms, List<List<Object>> keys) {
    sql.append("(VALUES ");
    appendKeys(sql, terms, keys, "(", ")", ", ");
    sql.append(") k(n, " + keyColumns(terms) + ")");
  }

  static String keyColumns(List<Term> terms) {
    return IntStream.range(0, terms.size()).mapToObj(i -> "k" + i).collect(joining(", "));
  }

  /** Appends each key's number and placeholders. */
  final void appendKeys(
      Sql sql,
      List<Term> terms,
      List<List<Object>> keys,
      String before,
      String after,
      String between) {
    List<String> placeholders =
        terms.stream().map(term -> ", " + placeholder(term)).collect(toList());
    for (int key = 0; key < keys.size(); key++) {
      sql.append(key == 0 ? "" : between).append(before).append(Integer.toString(key + 1));
      for (int term = 0; term < terms.size(); term++) {
        sql.bind(placeholders.get(term), keys.get(key).get(term));
      }
      sql.append(after);
    }
  }

  /** A scalar subquery that {@link #collation} can interpret; null where none is known. */
  public @Nullable String collationProbe(Relation relation, SqlColumn column) {
    return null;
  }

  public TextRule collation(SqlColumn column, String probed) {
    return TextRule.UNKNOWN;
  }

  /** Appends the next value of a sequence, whose name is quoted already. */
  public void appendNextValue(Sql sql, String sequence) {
    sql.append("NEXT VALUE FOR " + sequence);
  }

  /** Ends an INSERT in a shared transaction, where a failed statement may spoil it for all. */
  public String quietConflictClause() {
    return "";
  }

  /** Whether an INSERT failed because of the row: a constraint, or a value that does not fit. */
  public boolean isRowRefused(SQLException failure) {
    return Objects.toString(failure.getSQLState(), "").matches("2[23].*");
  }
}
