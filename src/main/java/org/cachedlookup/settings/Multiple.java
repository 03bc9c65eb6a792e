package org.cachedlookup.settings;

/** What becomes of a row that finds several different reference rows. */
public enum Multiple implements Word {
  FAIL,
  FIRST,
  LAST,
  ALL
}
