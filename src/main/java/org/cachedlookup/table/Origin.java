package org.cachedlookup.table;

/** Where a table's rows came from, as far as that bears on their order. */
public enum Origin {
  /** Rows are in arrival order, and NULL sorts before every value. */
  STREAM,
  /** Rows are in no order, and the database sorts NULL before every value. */
  DATABASE_NULLS_LOW,
  /** Rows are in no order, and the database sorts NULL after every value. */
  DATABASE_NULLS_HIGH
}
