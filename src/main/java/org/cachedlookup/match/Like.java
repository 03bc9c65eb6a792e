package org.cachedlookup.match;

/** SQL's LIKE: {@code %} is any text, {@code _} one character, and a backslash escapes. */
final class Like {
  private Like() {}

  /** Goes back only to the last {@code %}, so no pattern can take exponential time. */
  static boolean matches(String text, String pattern) {
    int at = 0;
    int place = 0;
    int retryAt = 0;
    int retryPlace = -1;
    while (at < text.length()) {
      char next = place < pattern.length() ? pattern.charAt(place) : 0;
      int literal = next == '\\' && place + 1 < pattern.length() ? place + 1 : place;
      if (next == '%') {
        retryPlace = ++place;
        retryAt = at;
      } else if (next == '_') {
        at = text.offsetByCodePoints(at, 1);
        place++;
      } else if (place < pattern.length() && pattern.charAt(literal) == text.charAt(at)) {
        at++;
        place = literal + 1;
      } else if (retryPlace >= 0) {
        at = retryAt = text.offsetByCodePoints(retryAt, 1);
        place = retryPlace;
      } else {
        return false;
      }
    }
    return pattern.chars().skip(place).allMatch(c -> c == '%');
  }
}
