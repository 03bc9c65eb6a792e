package org.cachedlookup.sql;

import static org.cachedlookup.settings.TextOption.IGNORE_ACCENTS;
import static org.cachedlookup.settings.TextOption.IGNORE_CASE;
import static org.cachedlookup.settings.TextOption.IGNORE_TRAILING_BLANKS;

import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** MariaDB and MySQL. */
final class MySqlDialect extends Dialect {
  private static final String CHARSETS = "(utf8|utf8mb3|utf8mb4|latin1|ascii)_";

  /** The tested list: a test compares every pair of each alphabet's characters on the server. */
  private static final Map<String, TextRule> COLLATIONS =
      Map.of(
          CHARSETS + "(nopad|0900)_bin",
          TextRule.EXACT,
          CHARSETS + "bin",
          TextRule.of(Alphabet.ALL, IGNORE_TRAILING_BLANKS),
          "utf8(mb[34])?_(general|unicode|unicode_520|uca1400_ai)_ci",
          TextRule.of(Alphabet.LATIN, IGNORE_CASE, IGNORE_ACCENTS, IGNORE_TRAILING_BLANKS),
          "utf8mb4_0900_ai_ci",
          TextRule.of(Alphabet.LATIN, IGNORE_CASE, IGNORE_ACCENTS),
          "(latin1_swedish|ascii_general)_ci",
          TextRule.of(Alphabet.ASCII, IGNORE_CASE, IGNORE_TRAILING_BLANKS));

  /** Illegal mixes of collations, and text that cannot be converted. */
  private static final Set<Integer> FOREIGN_CHARACTER_ERRORS =
      Set.of(1267, 1270, 1271, 1300, 1366, 3854, 3988);

  private static final int NO_DEFAULT_VALUE = 1364;

  private final boolean mariaDbDriver;

  MySqlDialect(DatabaseMetaData metadata) throws SQLException {
    super(metadata);
    mariaDbDriver = metadata.getDriverName().contains("MariaDB");
  }

  @Override
  public Origin origin() {
    return Origin.DATABASE_NULLS_LOW;
  }

  @Override
  Set<Syntax> syntax() {
    return Set.of(Syntax.MYSQL);
  }

  @Override
  boolean nestsWithClause() {
    return true;
  }

  @Override
  SqlColumn refine(SqlColumn column) {
    if (column.kind() == Kind.BOOLEAN || column.isType("bit")) {
      // BOOLEAN is TINYINT(1), which also holds 2.
      return column.as(
          Kind.INTEGER, column.kind() == Kind.BOOLEAN ? FieldType.BOOLEAN : FieldType.INTEGER);
    }
    return column.isType("year") ? column.as(Kind.INTEGER) : column;
  }

  /** MySQL compares JSON by its meaning, and MariaDB as the text that both return. */
  @Override
  public String compared(SqlColumn column, String alias) {
    String name = super.compared(column, alias);
    return column.isType("json") ? "CONVERT(" + name + " USING utf8mb4) COLLATE utf8mb4_bin" : name;
  }

  /** The drivers take times through the JVM's zone, which loses the hour that clocks skip. */
  @Override
  String selected(SqlColumn column, String expression) {
    if (isTime(column)) {
      return "CAST(" + expression + " AS CHAR)";
    }
    return column.isType("bit", "year", "boolean", "tinyint") ? expression + " + 0" : expression;
  }

  private static boolean isTime(SqlColumn column) {
    return column.kind().hasDate() || column.kind() == Kind.TIME;
  }

  @Override
  @Nullable Object value(SqlColumn column, ResultSet results, int position) throws SQLException {
    if (!isTime(column)) {
      return super.value(column, results, position);
    }
    String text = results.getString(position);
    return text == null || text.startsWith("0000-00-00")
        ? null
        : Conversion.exactly(column.kind(), text);
  }

  @Override
  public void bind(PreparedStatement statement, int position, Object value) throws SQLException {
    super.bind(statement, position, value instanceof Temporal ? ValueText.of(value) : value);
  }

  /** A streaming result blocks its connection, so a shared one cannot stream. */
  @Override
  public int fetchSize(boolean sharedConnection) {
    return sharedConnection ? 0 : mariaDbDriver ? 10_000 : Integer.MIN_VALUE;
  }

  @Override
  public boolean isForeignCharacter(SQLException failure) {
    return FOREIGN_CHARACTER_ERRORS.contains(failure.getErrorCode());
  }

  @Override
  public String asciiLower(String expression) {
    return "LOWER(CONVERT(" + expression + " USING utf8mb4))";
  }

  @Override
  String placeholder(Term term) {
    switch (term.column.kind()) {
      case DATE:
        return "CAST(? AS DATE)";
      case TIME:
        return "CAST(? AS TIME(6))";
      case TIMESTAMP:
        return "CAST(? AS DATETIME(6))";
      default:
        return "?";
    }
  }

  @Override
  int mostParameters() {
    return 2000;
  }

  @Override
  boolean joinsKeys() {
    return true;
  }

  /** An empty first branch gives text keys their column's character set and collation. */
  @Override
  void appendKeyTable(Sql sql, Relation relation, List<Term> terms, List<List<Object>> keys) {
    sql.append("(SELECT * FROM (SELECT 0 n");
    for (int i = 0; i < terms.size(); i++) {
      Term term = terms.get(i);
      sql.append(
          ", " + (term.column.kind() == Kind.TEXT ? term.columnIn(this, "q") : "NULL") + " k" + i);
    }
    sql.append(" FROM " + relation.from() + " q WHERE 1 = 0");
    appendKeys(sql, terms, keys, " UNION ALL SELECT ", "", "");
    // The limit keeps MariaDB from pushing conditions into the branches, where keys have no such
    // collation.
    sql.append(") u LIMIT " + keys.size() + ") k");
  }

  @Override
  public @Nullable String collationProbe(Relation relation, SqlColumn column) {
    return column.kind() == Kind.TEXT
        ? "(SELECT COLLATION(MAX("
            + compared(column, "q")
            + ")) FROM "
            + relation.from()
            + " q WHERE 1 = 0)"
        : null;
  }

  @Override
  public TextRule collation(SqlColumn column, String name) {
    return COLLATIONS.entrySet().stream()
        .filter(known -> name.matches(known.getKey()))
        .map(Map.Entry::getValue)
        .findAny()
        .orElse(TextRule.UNKNOWN);
  }

  @Override
  public boolean isRowRefused(SQLException failure) {
    return super.isRowRefused(failure) && failure.getErrorCode() != NO_DEFAULT_VALUE;
  }
}
