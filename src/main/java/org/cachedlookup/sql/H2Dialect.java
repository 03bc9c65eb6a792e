package org.cachedlookup.sql;

import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.TextOption;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;
import org.jspecify.annotations.Nullable;

/** H2 2.x: keys travel as arrays. */
final class H2Dialect extends Dialect {
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)", Pattern.DOTALL);

  H2Dialect(DatabaseMetaData metadata) throws SQLException {
    super(metadata);
  }

  @Override
  Set<Syntax> syntax() {
    return Set.of(Syntax.DOLLAR_QUOTES, Syntax.NESTED_COMMENTS, Syntax.SLASH_COMMENTS);
  }

  @Override
  boolean hasJavaTime() {
    return true;
  }

  @Override
  SqlColumn refine(SqlColumn column) {
    if (column.isType("real")) {
      // Declared as FLOAT(24), it is reported as a double.
      return new SqlColumn(column.column(), Types.REAL, column.typeName());
    }
    // A DECFLOAT reports a scale of 0, whatever it holds.
    return column.isType("decfloat") ? column.as(Kind.DECIMAL) : column;
  }

  @Override
  public void bind(PreparedStatement statement, int position, Object value) throws SQLException {
    statement.setObject(position, value);
  }

  /** LOWER follows the JVM's locale. */
  @Override
  public String asciiLower(String expression) {
    return "TRANSLATE("
        + expression
        + ", 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')";
  }

  /**
   * A CHAR is compared without its trailing blanks. But H2 narrows two conditions on one column to
   * a range by comparing their keys with each other, blanks and all.
   */
  @Override
  String keyFor(Term term, String value) {
    boolean padded =
        term.column.isFixedWidthText()
            && term.condition != Condition.LIKE
            && term.rule.changesNothing();
    return padded ? "RTRIM(" + value + ")" : super.keyFor(term, value);
  }

  /** Under padding or a collation, "=" is another test than LIKE without wildcards. */
  @Override
  public @Nullable String likeAsEquality(String pattern) {
    String unescaped = ESCAPE.matcher(pattern).replaceAll("");
    return unescaped.chars().anyMatch(c -> c == '%' || c == '_' || c == '\\')
        ? null
        : ESCAPE.matcher(pattern).replaceAll("$1");
  }

  /** The most elements in an array. */
  @Override
  int mostKeys(int valuesForKey) {
    return 65_536;
  }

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
    sql.bind("TABLE(n INTEGER = ?", IntStream.rangeClosed(1, keys.size()).boxed().toArray());
    for (int i = 0; i < terms.size(); i++) {
      int term = i;
      sql.bind(
          ", k" + i + " " + typeOf(terms.get(i).column.kind()) + " = ?",
          keys.stream().map(key -> key.get(term)).toArray());
    }
    sql.append(") k");
  }

  private static String typeOf(Kind kind) {
    switch (kind) {
      case INTEGER:
        return "BIGINT";
      case DECIMAL:
        return "DECFLOAT";
      case DOUBLE:
        return "DOUBLE PRECISION";
      case BOOLEAN:
        return "BOOLEAN";
      case DATE:
        return "DATE";
      case TIME:
        return "TIME(9)";
      case TIMESTAMP:
        return "TIMESTAMP(9)";
      case INSTANT:
        return "TIMESTAMP(9) WITH TIME ZONE";
      case BINARY:
        return "VARBINARY";
      case GUID:
        return "UUID";
      default:
        return "CHARACTER VARYING";
    }
  }

  @Override
  public @Nullable String collationProbe(Relation relation, SqlColumn column) {
    return column.isType("character varying", "character")
        ? "(SELECT COALESCE(MAX(SETTING_VALUE), 'OFF') FROM INFORMATION_SCHEMA.SETTINGS WHERE SETTING_NAME = 'COLLATION')"
        : null;
  }

  @Override
  public TextRule collation(SqlColumn column, String name) {
    if (!name.equals("OFF")) {
      return TextRule.UNKNOWN;
    }
    return column.isFixedWidthText()
        ? TextRule.of(Alphabet.ALL, TextOption.IGNORE_TRAILING_BLANKS)
        : TextRule.EXACT;
  }
}
