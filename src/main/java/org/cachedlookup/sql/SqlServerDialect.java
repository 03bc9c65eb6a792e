package org.cachedlookup.sql;

import java.math.BigDecimal;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.util.Set;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Kind;
import org.cachedlookup.value.Times;
import org.cachedlookup.value.ValueText;

/** Microsoft SQL Server. */
final class SqlServerDialect extends Dialect {
  private static final int FIRST_DATETIME_YEAR = 1753;

  /**
   * The driver declares each decimal with 38 digits, of which this many are given to its fraction.
   */
  private static final int SCALE = 18;

  private static final int WHOLE_DIGITS = 38 - SCALE;

  /** Constraints, overflows and truncations. Under some settings none has a standard state. */
  private static final Set<Integer> ROW_ERRORS =
      Set.of(220, 515, 547, 2601, 2627, 2628, 8115, 8152);

  SqlServerDialect(DatabaseMetaData metadata) throws SQLException {
    super(metadata);
  }

  @Override
  public Origin origin() {
    return Origin.DATABASE_NULLS_LOW;
  }

  @Override
  Set<Syntax> syntax() {
    return Set.of(Syntax.BRACKET_NAMES, Syntax.NESTED_COMMENTS);
  }

  @Override
  SqlColumn refine(SqlColumn column) {
    if (column.isType("uniqueidentifier")) {
      return column.as(Kind.GUID);
    }
    return column.isType("datetimeoffset") ? column.as(Kind.INSTANT) : column;
  }

  /** Microsoft's driver sends a Timestamp without its offset. */
  @Override
  public void bind(PreparedStatement statement, int position, Object value) throws SQLException {
    super.bind(
        statement,
        position,
        value instanceof BigDecimal && fitsScale((BigDecimal) value)
            ? ((BigDecimal) value).setScale(SCALE)
            : value instanceof Instant
                ? ((Instant) value).truncatedTo(ChronoUnit.MICROS).toString()
                : value instanceof LocalTime ? ValueText.of(value) : value);
  }

  /** A list of such decimals takes the least of their scales, and would round the others. */
  private static boolean fitsScale(BigDecimal number) {
    BigDecimal bare = number.stripTrailingZeros();
    return bare.scale() <= SCALE && bare.precision() - bare.scale() <= WHOLE_DIGITS;
  }

  @Override
  public boolean isRowRefused(SQLException failure) {
    return super.isRowRefused(failure) || ROW_ERRORS.contains(failure.getErrorCode());
  }

  @Override
  public boolean canCompare(SqlColumn column, Object value) {
    return super.canCompare(column, value)
        && !(value instanceof BigDecimal && !fitsScale((BigDecimal) value))
        && !(column.isType("datetime")
            && (Times.dateOf(value).getYear() < FIRST_DATETIME_YEAR
                || Times.dateOf(value).equals(LocalDate.of(9999, 12, 31))))
        // The engine compares these to the nanosecond, and a key is sent only to the microsecond.
        && !(value instanceof Instant
            && ((Instant) value).get(ChronoField.NANO_OF_SECOND) % 1000 != 0);
  }

  @Override
  public String asciiLower(String expression) {
    return "LOWER(" + expression + " COLLATE Latin1_General_100_BIN2)";
  }

  /** A datetime counts in three-hundredths of a second, and equals no datetime2 in between. */
  @Override
  String placeholder(Term term) {
    return term.column.isType("datetime", "datetimeoffset", "time", "uniqueidentifier")
        ? "CAST(? AS " + term.column.typeName() + ")"
        : "?";
  }

  /** A request takes 2,100 parameters, of which the driver uses a few. */
  @Override
  int mostParameters() {
    return 2000;
  }

  @Override
  boolean joinsKeys() {
    return true;
  }
}
