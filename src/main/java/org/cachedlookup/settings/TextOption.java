package org.cachedlookup.settings;

/** A word of a key's {@code compare} setting. The {@code ignore} words combine, with commas. */
public enum TextOption implements Word {
  COLLATION,
  EXACT,
  IGNORE_CASE,
  IGNORE_ACCENTS,
  IGNORE_TRAILING_BLANKS
}
