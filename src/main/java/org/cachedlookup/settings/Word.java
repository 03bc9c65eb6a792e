package org.cachedlookup.settings;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An enum constant that users write as a word. */
public interface Word {
  String name();

  /** The stored spelling. */
  default String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Other spellings that people type. */
  default List<String> synonyms() {
    return List.of();
  }

  /** Finds a word whatever its case, and with blanks, hyphens or underscores between its parts. */
  static <W extends Word> @Nullable W find(W[] words, String text) {
    String wanted = bare(text);
    for (W word : words) {
      if (bare(word.word()).equals(wanted) || word.synonyms().contains(wanted)) {
        return word;
      }
    }
    return null;
  }

  private static String bare(String text) {
    StringBuilder bare = new StringBuilder();
    for (char c : text.toLowerCase(Locale.ROOT).toCharArray()) {
      if (c != '_' && c != '-' && !Character.isWhitespace(c)) {
        bare.append(c);
      }
    }
    return bare.toString();
  }
}
