package org.cachedlookup.sql;

import static java.util.Objects.requireNonNull;

import org.cachedlookup.settings.Condition;
import org.cachedlookup.value.TextRule;

/**
 * One comparison in a WHERE clause, without its value. Each is made once, and compared by identity.
 */
public final class Term {
  /** How the column is compared. */
  public enum Form {
    PLAIN,
    /** Also true for a NULL in the column. */
    OR_NULL,
    /** The column is NULL. There is no value. */
    IS_NULL,
    /** Also rules out all but the nearest rows that lie strictly within the bound. */
    NEAREST
  }

  final SqlColumn column;
  final Condition condition;
  final Form form;

  /** Applied to the column; the value is folded already. It does not ignore accents. */
  final TextRule rule;

  public Term(SqlColumn column, Condition condition, Form form, TextRule rule) {
    this.column = column;
    this.condition = condition;
    this.form = form;
    this.rule = rule;
  }

  public boolean hasValue() {
    return form != Form.IS_NULL;
  }

  public boolean isEquality() {
    return condition == Condition.EQUAL;
  }

  String columnIn(Dialect dialect, String alias) {
    String expression = dialect.compared(column, alias);
    if (rule.ignoresTrailingBlanks() || dialect.trimsToCompare(this)) {
      expression = "RTRIM(" + expression + ")";
    }
    return rule.ignoresCase() ? requireNonNull(dialect.asciiLower(expression)) : expression;
  }

  /** The comparison with {@code value}, which it mentions once. */
  String compare(Dialect dialect, String alias, String value) {
    String left = columnIn(dialect, alias);
    if (form == Form.IS_NULL) {
      return left + " IS NULL";
    }
    String comparison = left + " " + condition.word() + " " + dialect.keyFor(this, value);
    return form == Form.OR_NULL ? "(" + comparison + " OR " + left + " IS NULL)" : comparison;
  }
}
