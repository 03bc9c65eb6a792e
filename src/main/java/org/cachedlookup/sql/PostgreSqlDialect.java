package org.cachedlookup.sql;

import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Set;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.TextOption;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** PostgreSQL: keys travel as arrays, so the statement is the same for every batch. */
final class PostgreSqlDialect extends Dialect {
  private static final int FIRST_WITH_LOOSE_COLLATIONS = 12;

  private final int version;

  PostgreSqlDialect(DatabaseMetaData metadata) throws SQLException {
    super(metadata);
    version = metadata.getDatabaseMajorVersion();
  }

  @Override
  Set<Syntax> syntax() {
    return Set.of(Syntax.POSTGRESQL, Syntax.DOLLAR_QUOTES, Syntax.NESTED_COMMENTS);
  }

  @Override
  boolean nestsWithClause() {
    return true;
  }

  @Override
  boolean hasJavaTime() {
    return true;
  }

  @Override
  SqlColumn refine(SqlColumn column) {
    if (column.isType("timestamptz")) {
      return column.as(Kind.INSTANT);
    } else if (column.isType("money")) {
      return column.as(Kind.DECIMAL, FieldType.NUMBER);
    } else if (column.isType("oid")) {
      return column.as(Kind.INTEGER);
    }
    // Enums and "char" are reported as text.
    boolean onlyLooksLikeText =
        column.kind() == Kind.TEXT && !column.isType("text", "varchar", "bpchar", "name");
    return onlyLooksLikeText || column.isType("bit", "timetz") ? column.as(Kind.OPAQUE) : column;
  }

  @Override
  public String compared(SqlColumn column, String alias) {
    return super.compared(column, alias)
        + (column.isType("money") ? "::numeric" : column.isType("oid") ? "::int8" : "");
  }

  /** The driver prints some types differently once a statement has been run five times. */
  @Override
  String selected(SqlColumn column, String expression) {
    return column.kind() == Kind.OPAQUE
        ? "CASE WHEN " + expression + " IS NOT NULL THEN concat(" + expression + ") END"
        : expression;
  }

  @Override
  public int fetchSize(boolean sharedConnection) {
    return 10_000;
  }

  @Override
  public boolean streamsOnlyInTransaction() {
    return true;
  }

  @Override
  public boolean abortsTransactionOnError() {
    return true;
  }

  @Override
  void read(SqlColumn column, ResultSet results, int position, Bytes out) throws SQLException {
    if (!column.kind().isText()) {
      super.read(column, results, position, out);
      return;
    }
    // The driver hands over the UTF-8 that it received, which is the packed form already.
    byte[] text = results.getBytes(position);
    if (text == null) {
      out.putNull();
    } else {
      out.putCell(text);
    }
  }

  /** As an untyped literal, which takes the type of its cast or column. */
  @Override
  public void bind(PreparedStatement statement, int position, Object value) throws SQLException {
    statement.setObject(position, literal(value), Types.OTHER);
  }

  private static String literal(Object value) {
    return value instanceof byte[] ? "\\x" + ValueText.hex((byte[]) value) : value.toString();
  }

  @Override
  public boolean canHold(Object value) {
    return !(value instanceof String) || ((String) value).indexOf('\0') < 0;
  }

  @Override
  public boolean isForeignCharacter(SQLException failure) {
    return "22P05".equals(failure.getSQLState());
  }

  @Override
  public String asciiLower(String expression) {
    return "lower(" + expression + " COLLATE \"C\")";
  }

  /** {@code lower} drops the padding with which the driver returns a CHAR. */
  @Override
  boolean trimsToCompare(Term term) {
    return term.column.isFixedWidthText() && term.rule.ignoresCase();
  }

  /** The type's name without a length, since {@code varchar(4)} would cut the key. */
  @Override
  String keyFor(Term term, String value) {
    if (!term.column.kind().isText()
        || term.condition == Condition.LIKE
        || !term.rule.changesNothing()) {
      return super.keyFor(term, value);
    }
    String type = term.column.typeName();
    return "CAST(" + value + " AS " + (type.startsWith("\"") ? type : quote(type)) + ")";
  }

  /** With more, the planner takes to reading a whole table of a million rows for each batch. */
  @Override
  int mostKeys(int valuesForKey) {
    return 2500;
  }

  /** Without an index, {@code = ANY} may compare every row with every key, where a join hashes. */
  @Override
  boolean prefersList() {
    return false;
  }

  @Override
  boolean joinsKeys() {
    return true;
  }

  @Override
  void appendKeyTable(Sql sql, Relation relation, List<Term> terms, List<List<Object>> keys) {
    for (int term = 0; term < terms.size(); term++) {
      StringBuilder array = new StringBuilder("{");
      for (List<Object> key : keys) {
        appendElement(array, key.get(term));
      }
      array.setCharAt(array.length() - 1, '}');
      sql.append(term == 0 ? "unnest(" : ", ")
          .bind(
              "CAST(? AS " + elementType(terms.get(term).column.kind()) + "[])", array.toString());
    }
    sql.append(") WITH ORDINALITY k(" + keyColumns(terms) + ", n)");
  }

  private static void appendElement(StringBuilder array, Object value) {
    if (value instanceof Long) {
      array.append((long) (Long) value).append(',');
    } else {
      array
          .append('"')
          .append(literal(value).replace("\\", "\\\\").replace("\"", "\\\""))
          .append("\",");
    }
  }

  private static String elementType(Kind kind) {
    switch (kind) {
      case INTEGER:
        return "int8";
      case DECIMAL:
        return "numeric";
      case DOUBLE:
        return "float8";
      case BOOLEAN:
        return "bool";
      case DATE:
        return "date";
      case TIME:
        return "time";
      case TIMESTAMP:
        return "timestamp";
      case INSTANT:
        return "timestamptz";
      case BINARY:
        return "bytea";
      case GUID:
        return "uuid";
      default:
        return "text";
    }
  }

  /** Under a deterministic collation, texts are equal only if their bytes are. */
  @Override
  public @Nullable String collationProbe(Relation relation, SqlColumn column) {
    if (column.kind() != Kind.TEXT) {
      return null;
    }
    String name =
        "pg_collation_for((SELECT "
            + compared(column, "q")
            + " FROM "
            + relation.from()
            + " q LIMIT 0)) COLLATE \"C\"";
    return version < FIRST_WITH_LOOSE_COLLATIONS
        ? "0"
        : "(SELECT count(*) FROM pg_collation c WHERE NOT c.collisdeterministic AND right("
            + name
            + ", length(quote_ident(c.collname))) = quote_ident(c.collname))";
  }

  @Override
  public TextRule collation(SqlColumn column, String looseCollations) {
    if (!looseCollations.equals("0")) {
      return TextRule.UNKNOWN;
    }
    return column.isType("bpchar")
        ? TextRule.of(Alphabet.ALL, TextOption.IGNORE_TRAILING_BLANKS)
        : TextRule.EXACT;
  }

  @Override
  public void appendNextValue(Sql sql, String sequence) {
    sql.bind("nextval(CAST(? AS regclass))", sequence);
  }

  @Override
  public String quietConflictClause() {
    return " ON CONFLICT DO NOTHING";
  }
}
