package org.cachedlookup.sql;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Set;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Kind;

/** Oracle Database. */
final class OracleDialect extends Dialect {
  // The driver's own codes, from oracle.jdbc.OracleTypes.
  private static final int TIMESTAMP_WITH_TIME_ZONE = -101;
  private static final int TIMESTAMP_WITH_LOCAL_TIME_ZONE = -102;
  private static final int BINARY_FLOAT = 100;
  private static final int BINARY_DOUBLE = 101;

  /** ORA-12899, whose state is the general 72000. */
  private static final int VALUE_TOO_LARGE = 12899;

  OracleDialect(DatabaseMetaData metadata) throws SQLException {
    super(metadata);
  }

  @Override
  public Origin origin() {
    return Origin.DATABASE_NULLS_HIGH;
  }

  @Override
  Set<Syntax> syntax() {
    return Set.of(Syntax.ORACLE_QUOTES);
  }

  @Override
  boolean hasJavaTime() {
    return true;
  }

  @Override
  SqlColumn refine(SqlColumn column) {
    switch (column.jdbcType()) {
      case TIMESTAMP_WITH_TIME_ZONE:
      case TIMESTAMP_WITH_LOCAL_TIME_ZONE:
        return column.as(Kind.INSTANT);
      case BINARY_FLOAT:
      case BINARY_DOUBLE:
        return column.as(Kind.DOUBLE);
      case Types.DATE:
        // A DATE has a time of day.
        return column.as(Kind.TIMESTAMP);
      default:
        return column;
    }
  }

  @Override
  public boolean canCompare(SqlColumn column, Object value) {
    // The empty string is NULL here, so it equals nothing.
    return super.canCompare(column, value)
        && column.jdbcType() != BINARY_FLOAT
        && !value.equals("");
  }

  @Override
  public String asciiLower(String expression) {
    return "LOWER(" + expression + ")";
  }

  /** A literal is blank-padded to compare with a CHAR, but a bound string is not. */
  @Override
  boolean trimsToCompare(Term term) {
    return term.column.isFixedWidthText() && term.condition != Condition.LIKE;
  }

  /** A TIMESTAMP value would keep the index on a DATE column from being used. */
  @Override
  String placeholder(Term term) {
    return typeOfValue(term).equals("DATE") ? "CAST(? AS DATE)" : "?";
  }

  /** The type in which a term's values arrive. */
  private static String typeOfValue(Term term) {
    switch (term.column.kind()) {
      case INTEGER:
      case DECIMAL:
      case DOUBLE:
        return "NUMBER";
      case TIMESTAMP:
        return term.column.isType("date") && term.isEquality() ? "DATE" : "TIMESTAMP(9)";
      case INSTANT:
        return "TIMESTAMP(9) WITH TIME ZONE";
      case BINARY:
        return "RAW(2000)";
      case BOOLEAN:
        return "BOOLEAN";
      default:
        return "VARCHAR2(4000)";
    }
  }

  /** The most expressions in a list. */
  @Override
  int mostParameters() {
    return 1000;
  }

  @Override
  boolean joinsKeys() {
    return true;
  }

  @Override
  void appendKeyTable(Sql sql, Relation relation, List<Term> terms, List<List<Object>> keys) {
    sql.append("(SELECT 0 n");
    for (int i = 0; i < terms.size(); i++) {
      sql.append(", CAST(NULL AS " + typeOfValue(terms.get(i)) + ") k" + i);
    }
    sql.append(" FROM DUAL WHERE 1 = 0");
    appendKeys(sql, terms, keys, " UNION ALL SELECT ", " FROM DUAL", "");
    sql.append(") k");
  }

  @Override
  public boolean isRowRefused(SQLException failure) {
    return super.isRowRefused(failure) || failure.getErrorCode() == VALUE_TOO_LARGE;
  }

  @Override
  public void appendNextValue(Sql sql, String sequence) {
    sql.append(sequence + ".NEXTVAL");
  }
}
