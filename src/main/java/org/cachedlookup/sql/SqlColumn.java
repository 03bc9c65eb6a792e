package org.cachedlookup.sql;

import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.TextRule;

/** A reference column as its driver describes it. */
public final class SqlColumn {
  /** The lengths from which the hosts' DDL makes these types again. Some drivers report bits. */
  private static final Map<Integer, Integer> INTEGER_LENGTHS =
      Map.of(Types.TINYINT, 2, Types.SMALLINT, 4, Types.INTEGER, 9, Types.BIGINT, 15);

  private final Column column;
  private final int jdbcType;
  private final String typeName;

  SqlColumn(Column column, int jdbcType, String typeName) {
    this.column = column;
    this.jdbcType = jdbcType;
    this.typeName = typeName;
  }

  public Column column() {
    return column;
  }

  Kind kind() {
    return column.kind();
  }

  int jdbcType() {
    return jdbcType;
  }

  String typeName() {
    return typeName;
  }

  boolean isType(String... names) {
    return Arrays.stream(names).anyMatch(typeName::equalsIgnoreCase);
  }

  boolean isFixedWidthText() {
    return kind() == Kind.TEXT && (jdbcType == Types.CHAR || jdbcType == Types.NCHAR);
  }

  SqlColumn as(Kind kind, FieldType type) {
    Field field = column.field();
    return new SqlColumn(
        new Column(
            new Field(field.name(), type, field.length(), field.precision(), ""),
            kind,
            TextRule.UNKNOWN,
            null),
        jdbcType,
        typeName);
  }

  SqlColumn as(Kind kind) {
    return as(kind, kind.fieldType());
  }

  /** Reads the description that holds for any driver. */
  static SqlColumn describe(ResultSetMetaData metadata, int position) throws SQLException {
    int jdbcType = metadata.getColumnType(position);
    String typeName = Objects.toString(metadata.getColumnTypeName(position), "");
    int digits =
        INTEGER_LENGTHS.containsKey(jdbcType) && metadata.isSigned(position)
            ? INTEGER_LENGTHS.get(jdbcType)
            : metadata.getPrecision(position);
    int scale = metadata.getScale(position);
    Kind kind = typeName.equalsIgnoreCase("uuid") ? Kind.GUID : kindOf(jdbcType);
    if (jdbcType == Types.BIGINT && !metadata.isSigned(position)) {
      kind = Kind.DECIMAL;
    } else if (kind == Kind.DECIMAL && typeOfDecimal(digits, scale) == FieldType.INTEGER) {
      // Such as Oracle's NUMBER(10): a long holds it, and is far cheaper.
      kind = Kind.INTEGER;
    }
    boolean sized =
        (kind == Kind.TEXT || kind == Kind.INTEGER || kind == Kind.DECIMAL)
            && digits > 0
            && digits < 10_000_000;
    Field field =
        new Field(
            metadata.getColumnLabel(position),
            kind == Kind.DECIMAL ? typeOfDecimal(digits, scale) : kind.fieldType(),
            sized ? digits : -1,
            sized && kind.isNumber() ? Math.max(scale, 0) : -1,
            "");
    return new SqlColumn(new Column(field, kind, TextRule.UNKNOWN, null), jdbcType, typeName);
  }

  /** As in the hosts' own steps: the narrowest type that holds every value. */
  private static FieldType typeOfDecimal(int digits, int scale) {
    if (digits <= 0 || scale < 0 || digits > (scale == 0 ? 18 : 15)) {
      return FieldType.BIG_NUMBER;
    }
    return scale == 0 ? FieldType.INTEGER : FieldType.NUMBER;
  }

  private static Kind kindOf(int jdbcType) {
    switch (jdbcType) {
      case Types.CHAR:
      case Types.VARCHAR:
      case Types.LONGVARCHAR:
      case Types.CLOB:
      case Types.NCHAR:
      case Types.NVARCHAR:
      case Types.LONGNVARCHAR:
      case Types.NCLOB:
        return Kind.TEXT;
      case Types.TINYINT:
      case Types.SMALLINT:
      case Types.INTEGER:
      case Types.BIGINT:
        return Kind.INTEGER;
      case Types.DECIMAL:
      case Types.NUMERIC:
        return Kind.DECIMAL;
      case Types.REAL:
      case Types.FLOAT:
      case Types.DOUBLE:
        return Kind.DOUBLE;
      case Types.BIT:
      case Types.BOOLEAN:
        return Kind.BOOLEAN;
      case Types.DATE:
        return Kind.DATE;
      case Types.TIME:
        return Kind.TIME;
      case Types.TIMESTAMP:
        return Kind.TIMESTAMP;
      case Types.TIMESTAMP_WITH_TIMEZONE:
        return Kind.INSTANT;
      case Types.BINARY:
      case Types.VARBINARY:
      case Types.LONGVARBINARY:
      case Types.BLOB:
        return Kind.BINARY;
      default:
        return Kind.OPAQUE;
    }
  }
}
