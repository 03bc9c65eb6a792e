package org.cachedlookup.settings;

import java.util.List;

/** The test in "column CONDITION field". */
public enum Condition implements Word {
  EQUAL("="),
  NOT_EQUAL("<>"),
  LESS("<"),
  LESS_OR_EQUAL("<="),
  GREATER(">"),
  GREATER_OR_EQUAL(">="),
  BETWEEN("BETWEEN"),
  LIKE("LIKE"),
  IS_NULL("IS NULL"),
  IS_NOT_NULL("IS NOT NULL");

  private final String sql;

  Condition(String sql) {
    this.sql = sql;
  }

  /** The stored spelling, which is also the SQL operator. */
  @Override
  public String word() {
    return sql;
  }

  @Override
  public List<String> synonyms() {
    return this == NOT_EQUAL ? List.of("!=") : List.of();
  }

  public boolean takesField() {
    return this != IS_NULL && this != IS_NOT_NULL;
  }

  /** Whether the column is where a range starts, as {@code valid_from} in "valid_from <= day". */
  public boolean isStart() {
    return this == LESS || this == LESS_OR_EQUAL;
  }

  /** Whether the column is where a range ends. */
  public boolean isEnd() {
    return this == GREATER || this == GREATER_OR_EQUAL;
  }

  public boolean isRange() {
    return isStart() || isEnd() || this == BETWEEN;
  }
}
