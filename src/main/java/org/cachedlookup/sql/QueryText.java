package org.cachedlookup.sql;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Setting;

/** A query as people paste it, made fit to stand inside another. */
public final class QueryText {
  private static final Pattern DOLLAR_TAG = Pattern.compile("\\$(?:[\\p{L}_]\\w*)?\\$");
  private static final Pattern START = Pattern.compile("[\\s;]*");
  private static final Pattern END =
      Pattern.compile("(?i)(?:[\\s;]|(?<=[\\n;]) *(?:go|/)(?![^\\s;]))++\\z");
  private static final Pattern ORDER_BY = Pattern.compile("(?i)\\border\\s+by\\b");
  private static final Pattern ORDER_MATTERS =
      Pattern.compile(
          "(?i)\\b(limit|offset|fetch|top|first\\s+\\d|skip|rows|for|option|distinct\\s+on)\\b");
  private static final Pattern WITH = Pattern.compile("(?is)(with\\b.*?)\\bselect\\b.*");

  private final String source;
  private final Set<Syntax> syntax;

  /** The query without its comments. */
  private final StringBuilder clean = new StringBuilder();

  /** The same, with all that is quoted or in parentheses dotted out. */
  private final StringBuilder outline = new StringBuilder();

  private int depth;
  private boolean hasParameter;

  QueryText(String source, Set<Syntax> syntax, Setting setting) {
    this.source = source;
    this.syntax = syntax;
    int at = 0;
    while (at < source.length()) {
      at = scan(at);
    }
    Matcher end = END.matcher(outline);
    cut(end.find() ? end.start() : outline.length(), outline.length());
    Matcher start = START.matcher(outline);
    cut(0, start.lookingAt() ? start.end() : 0);
    if (outline.indexOf(";") >= 0 || outline.length() == 0) {
      throw Place.STEP.refuse(setting, "source.oneStatement");
    } else if (hasParameter) {
      throw Place.STEP.refuse(setting, "source.parameter");
    }
  }

  /** The statement, to be run as it stands. */
  public String statement() {
    return clean.toString();
  }

  /** Drops a final ORDER BY that picks no rows: it costs a sort, and SQL Server refuses it. */
  QueryText unordered() {
    Matcher order = ORDER_BY.matcher(outline);
    if (order.find() && !ORDER_MATTERS.matcher(outline).find()) {
      cut(order.start(), outline.length());
    }
    return this;
  }

  /** The length of a leading WITH clause, or 0. */
  int withClauseLength() {
    Matcher with = WITH.matcher(outline);
    return with.matches() ? with.end(1) : 0;
  }

  private void cut(int start, int end) {
    clean.delete(start, end);
    outline.delete(start, end);
  }

  /** Takes in the token at {@code at}, and returns its end. */
  private int scan(int at) {
    int end = commentEnd(at);
    if (end > at) {
      boolean isHint = source.startsWith("/*+", at) || source.startsWith("/*!", at);
      add(isHint ? source.substring(at, end) : " ", ' ');
      return end;
    }
    end = quoteEnd(at);
    if (end > at) {
      add(source.substring(at, end), '.');
      return end;
    }
    char c = source.charAt(at);
    // Web pages and mail put these in place of blanks.
    c = Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B' ? ' ' : c;
    hasParameter |= c == '?' && !syntax.contains(Syntax.POSTGRESQL) && !source.startsWith("??", at);
    depth += c == '(' ? 1 : 0;
    add(c == '?' ? "??" : String.valueOf(c), depth > 0 ? '.' : c);
    depth -= c == ')' ? 1 : 0;
    return at + (c == '?' && source.startsWith("??", at) ? 2 : 1);
  }

  private void add(String text, char shownAs) {
    clean.append(text);
    outline.append(String.valueOf(shownAs).repeat(text.length()));
  }

  private int commentEnd(int at) {
    boolean mysql = syntax.contains(Syntax.MYSQL);
    if ((source.startsWith("--", at)
            && (!mysql || at + 2 == source.length() || source.charAt(at + 2) <= ' '))
        || (mysql && source.charAt(at) == '#')
        || (syntax.contains(Syntax.SLASH_COMMENTS) && source.startsWith("//", at))) {
      int end = at;
      while (end < source.length() && source.charAt(end) != '\n' && source.charAt(end) != '\r') {
        end++;
      }
      return end;
    }
    int open = 0;
    int end = at;
    do {
      if (source.startsWith("/*", end) && (open == 0 || syntax.contains(Syntax.NESTED_COMMENTS))) {
        open++;
        end += 2;
      } else if (open > 0 && source.startsWith("*/", end)) {
        open--;
        end += 2;
      } else if (open > 0) {
        end++;
      }
    } while (open > 0 && end < source.length());
    // The database is left to complain of a comment that never ends.
    return open > 0 ? at : end;
  }

  private int quoteEnd(int at) {
    char c = source.charAt(at);
    char before = at > 0 ? Character.toLowerCase(source.charAt(at - 1)) : ' ';
    if (c == '\''
        && before == 'q'
        && syntax.contains(Syntax.ORACLE_QUOTES)
        && at + 1 < source.length()) {
      int pair = "[({<".indexOf(source.charAt(at + 1));
      return after((pair < 0 ? source.charAt(at + 1) : "])}>".charAt(pair)) + "'", at + 2);
    } else if (c == '\'' || c == '"' || c == '`') {
      boolean escapeString =
          syntax.contains(Syntax.POSTGRESQL) && c == '\'' && before == 'e' && !followsName(at - 1);
      boolean escapes = escapeString || (syntax.contains(Syntax.MYSQL) && c != '`');
      int end = at + 1;
      while (end < source.length() && source.charAt(end) != c) {
        end += escapes && source.charAt(end) == '\\' ? 2 : 1;
      }
      return Math.min(end + 1, source.length());
    } else if (c == '[' && syntax.contains(Syntax.BRACKET_NAMES)) {
      return after("]", at + 1);
    } else if (c == '$' && syntax.contains(Syntax.DOLLAR_QUOTES) && !followsName(at)) {
      Matcher tag = DOLLAR_TAG.matcher(source).region(at, source.length());
      return tag.lookingAt() ? after(tag.group(), tag.end()) : at;
    }
    return at;
  }

  private boolean followsName(int at) {
    return at > 0 && Character.isJavaIdentifierPart(source.charAt(at - 1));
  }

  private int after(String closing, int from) {
    int found = source.indexOf(closing, from);
    return found < 0 ? source.length() : found + closing.length();
  }
}
