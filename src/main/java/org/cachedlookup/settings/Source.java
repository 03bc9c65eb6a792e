package org.cachedlookup.settings;

/** Where a lookup's reference rows come from. */
public enum Source implements Word {
  DATABASE,
  STREAM,
  CACHE
}
