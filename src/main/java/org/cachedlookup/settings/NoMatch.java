package org.cachedlookup.settings;

/** What becomes of a row that finds nothing. */
public enum NoMatch implements Word {
  FAIL,
  REDIRECT,
  KEEP,
  DROP,
  ERROR,
  INSERT;

  /** The actions open to a row whose key is NULL, which is never inserted. */
  static NoMatch[] forNullKeys() {
    return new NoMatch[] {FAIL, REDIRECT, KEEP, DROP, ERROR};
  }
}
