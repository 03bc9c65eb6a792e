package org.cachedlookup.settings;

/** How much of a database reference is held in memory. */
public enum Mode implements Word {
  FULL,
  PARTIAL,
  NONE
}
