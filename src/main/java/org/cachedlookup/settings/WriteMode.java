package org.cachedlookup.settings;

/** What the cache writer does with the rows that a cache already has. */
public enum WriteMode implements Word {
  REPLACE,
  MERGE
}
