package org.cachedlookup.settings;

/** When a cache file may be used instead of the database. */
public enum Refresh implements Word {
  ALWAYS,
  MAX_AGE,
  VERSION,
  CHANGED_ROWS,
  NEVER
}
