package org.cachedlookup.sql;

import java.math.BigDecimal;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.cachedlookup.settings.TextOption;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Cells;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** SQLite, where a value has a type and its column only a preference. */
final class SqliteDialect extends Dialect {
  SqliteDialect(DatabaseMetaData metadata) throws SQLException {
    super(metadata);
  }

  @Override
  public Origin origin() {
    return Origin.DATABASE_NULLS_LOW;
  }

  @Override
  Set<Syntax> syntax() {
    return Set.of(Syntax.BRACKET_NAMES);
  }

  @Override
  boolean nestsWithClause() {
    return true;
  }

  @Override
  public boolean describesByRunning() {
    return true;
  }

  /** By the declared type, much as SQLite finds a column's affinity. */
  @Override
  SqlColumn refine(SqlColumn column) {
    String type = column.typeName().toUpperCase(Locale.ROOT);
    if (type.contains("INT")) {
      return column.as(Kind.INTEGER);
    } else if (type.matches(".*(CHAR|CLOB|TEXT|UUID|JSON).*") || type.equals("TIME")) {
      return column.as(Kind.TEXT);
    } else if (type.matches(".*(BLOB|BINARY).*")) {
      return column.as(Kind.BINARY);
    } else if (type.matches(".*(REAL|FLOA|DOUB).*")) {
      return column.as(Kind.DOUBLE);
    } else if (type.matches("DATE|DATETIME|TIMESTAMP")) {
      return column.as(type.equals("DATE") ? Kind.DATE : Kind.TIMESTAMP);
    }
    return column.as(
        type.startsWith("BOOL")
            ? Kind.BOOLEAN
            : type.matches("(NUMERIC|DECIMAL|NUMBER).*") ? Kind.DECIMAL : Kind.TEXT);
  }

  @Override
  void read(SqlColumn column, ResultSet results, int position, Bytes out) throws SQLException {
    Object value = results.getObject(position);
    if (value instanceof Number && column.kind().hasDate()) {
      value = results.getTimestamp(position);
    } else if (value instanceof Integer) {
      value = ((Integer) value).longValue();
    }
    Cells.write(
        column.kind(), value == null ? null : Conversion.exactly(column.kind(), value), out);
  }

  @Override
  public void bind(PreparedStatement statement, int position, Object value) throws SQLException {
    if (value instanceof BigDecimal) {
      Object whole = Conversion.to(Kind.INTEGER, value);
      statement.setObject(
          position, whole instanceof Long ? whole : (Object) ((BigDecimal) value).doubleValue());
    } else {
      statement.setObject(position, value instanceof Temporal ? ValueText.of(value) : value);
    }
  }

  /** Dates and booleans are stored as text or numbers, in any of several spellings. */
  @Override
  public boolean canCompare(SqlColumn column, Object value) {
    return !column.kind().hasDate()
        && column.kind() != Kind.BOOLEAN
        && !(value instanceof Double && ((Double) value).isNaN());
  }

  @Override
  public String asciiLower(String expression) {
    return "lower(" + expression + ")";
  }

  @Override
  int mostParameters() {
    return 999;
  }

  @Override
  boolean joinsKeys() {
    return true;
  }

  @Override
  void appendKeyTable(Sql sql, Relation relation, List<Term> terms, List<List<Object>> keys) {
    sql.append("(WITH v(n, " + keyColumns(terms) + ") AS (VALUES ");
    appendKeys(sql, terms, keys, "(", ")", ", ");
    sql.append(") SELECT * FROM v) k");
  }

  /** SQLite has three collations, and a column of a union has that of its first branch. */
  @Override
  public @Nullable String collationProbe(Relation relation, SqlColumn column) {
    if (!column.typeName().matches("(?i).*(CHAR|CLOB|TEXT).*")) {
      // Under any other type, such as STRING, the key '007' equals 7.
      return null;
    }
    return "(SELECT (c = 'A') || (c = 'a ') FROM (SELECT "
        + compared(column, "q")
        + " c FROM "
        + relation.from()
        + " q WHERE 0 UNION ALL SELECT 'a' LIMIT 1))";
  }

  @Override
  public TextRule collation(SqlColumn column, String probed) {
    switch (probed) {
      case "00":
        return TextRule.EXACT;
      case "01":
        return TextRule.of(Alphabet.ALL, TextOption.IGNORE_TRAILING_BLANKS);
      case "10":
        return TextRule.of(Alphabet.ASCII, TextOption.IGNORE_CASE);
      default:
        return TextRule.UNKNOWN;
    }
  }

  @Override
  public boolean isRowRefused(SQLException failure) {
    int constraintViolation = 19;
    return failure.getErrorCode() == constraintViolation;
  }
}
