package org.cachedlookup.sql;

/** The ways in which databases differ in where a quote or a comment ends. */
enum Syntax {
  /** A backslash escapes in every string, and {@code #} starts a comment. */
  MYSQL,
  /** {@code $tag$} quotes, {@code E''} strings, and {@code ?} as an operator. */
  POSTGRESQL,
  DOLLAR_QUOTES,
  NESTED_COMMENTS,
  SLASH_COMMENTS,
  BRACKET_NAMES,
  /** {@code q'[...]'}. */
  ORACLE_QUOTES
}
