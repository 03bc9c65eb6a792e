package org.cachedlookup.value;

import java.text.Normalizer;

/** The characters for which a {@link TextRule} is known to be a collation's own. */
public enum Alphabet {
  /** Every character. */
  ALL,
  /** Printable ASCII, and the letters up to U+017F that are an ASCII letter with an accent. */
  LATIN,
  /** Printable ASCII. */
  ASCII,
  /** Nothing is known of the collation. */
  NONE;

  private static final int LATIN_END = 0x180;

  /** The ASCII letter in each accented one, and 0 for every other character. */
  private static final char[] BASE_LETTERS = new char[LATIN_END];

  static {
    for (char c = 0xC0; c < LATIN_END; c++) {
      char base = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD).charAt(0);
      BASE_LETTERS[c] = base < 0x80 ? base : 0;
    }
  }

  public boolean contains(String text) {
    if (this == ALL || this == NONE) {
      return this == ALL;
    }
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < ' ' || c > '~') && !(this == LATIN && c < LATIN_END && BASE_LETTERS[c] != 0)) {
        return false;
      }
    }
    return true;
  }
}
