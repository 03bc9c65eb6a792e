package org.cachedlookup.value;

import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.cachedlookup.settings.TextOption;
import org.jspecify.annotations.Nullable;

/**
 * When two texts are equal: a rule that a key states, or what is known of a column's collation.
 * Texts that fold alike are always equal. Inside the alphabet the converse holds too.
 */
public final class TextRule {
  public static final TextRule EXACT = of(Alphabet.ALL);

  /** A collation that is not on the tested list. */
  public static final TextRule UNKNOWN = of(Alphabet.NONE);

  private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]+");

  private final Alphabet alphabet;
  private final boolean ignoresCase;
  private final boolean ignoresAccents;
  private final boolean ignoresTrailingBlanks;

  private TextRule(Alphabet alphabet, Collection<TextOption> options) {
    this.alphabet = alphabet;
    ignoresCase = options.contains(TextOption.IGNORE_CASE);
    ignoresAccents = options.contains(TextOption.IGNORE_ACCENTS);
    ignoresTrailingBlanks = options.contains(TextOption.IGNORE_TRAILING_BLANKS);
  }

  public static TextRule of(Alphabet alphabet, TextOption... options) {
    return new TextRule(alphabet, List.of(options));
  }

  /** The rule that a key states, or null when it follows its column. */
  public static @Nullable TextRule stated(Set<TextOption> options) {
    return options.isEmpty() ? null : new TextRule(Alphabet.ALL, options);
  }

  /** Reads what {@link #toString} wrote. */
  public static TextRule parse(String text) {
    List<String> words = List.of(text.split(" ", -1));
    return new TextRule(
        Alphabet.valueOf(words.get(0)),
        words.stream().skip(1).map(TextOption::valueOf).collect(toList()));
  }

  public Alphabet alphabet() {
    return alphabet;
  }

  public boolean ignoresCase() {
    return ignoresCase;
  }

  public boolean ignoresAccents() {
    return ignoresAccents;
  }

  public boolean ignoresTrailingBlanks() {
    return ignoresTrailingBlanks;
  }

  public boolean changesNothing() {
    return !ignoresCase && !ignoresAccents && !ignoresTrailingBlanks;
  }

  /** The one spelling of all that this rule makes equal. */
  public String fold(String text) {
    if (changesNothing() || !alphabet.contains(text)) {
      return text;
    }
    int end = text.length();
    while (ignoresTrailingBlanks && end > 0 && text.charAt(end - 1) == ' ') {
      end--;
    }
    String folded = text.substring(0, end);
    if (Alphabet.ASCII.contains(folded)) {
      return ignoresCase ? folded.toLowerCase(Locale.ROOT) : folded;
    }
    if (ignoresAccents) {
      folded = ACCENTS.matcher(Normalizer.normalize(folded, Normalizer.Form.NFD)).replaceAll("");
    }
    return ignoresCase ? foldCase(folded) : folded;
  }

  /**
   * Letter by letter. Nothing else folds into ASCII (the Kelvin sign and the dotless i would), so a
   * database can find an ASCII key's matches by lowering ASCII alone.
   */
  private static String foldCase(String text) {
    StringBuilder folded = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); ) {
      int letter = text.codePointAt(i);
      int lower = Character.toLowerCase(Character.toUpperCase(letter));
      folded.appendCodePoint(lower < 0x80 && letter >= 0x80 ? letter : lower);
      i += Character.charCount(letter);
    }
    return folded.toString();
  }

  @Override
  public String toString() {
    return alphabet
        + (ignoresCase ? " " + TextOption.IGNORE_CASE : "")
        + (ignoresAccents ? " " + TextOption.IGNORE_ACCENTS : "")
        + (ignoresTrailingBlanks ? " " + TextOption.IGNORE_TRAILING_BLANKS : "");
  }
}
