package org.cachedlookup.settings;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What becomes of rows that find nothing, and how many there may be, resolved. */
public final class NoMatchConfig {
  private static final Pattern LIMIT =
      Pattern.compile("(\\d{1,18})|(\\d{1,3}(?:[.,]\\d{1,6})?)\\h*%");

  public final NoMatch action;
  public final NoMatch nullKeyAction;

  /** NULL keys that were given an action of their own are expected, and outside the limit. */
  public final boolean limitsNullKeys;

  /** {@link Long#MAX_VALUE} for no limit. */
  public final long mostRows;

  /** 100 for no limit. */
  public final BigDecimal mostPercent;

  NoMatchConfig(SettingsReader in) {
    boolean hasHop = !in.text(Tags.NO_MATCH_STEP).isEmpty();
    action = in.word(Tags.NO_MATCH, NoMatch.values(), hasHop ? NoMatch.REDIRECT : NoMatch.FAIL);
    nullKeyAction =
        in.word(
            Tags.NULL_KEY, NoMatch.forNullKeys(), action == NoMatch.INSERT ? NoMatch.FAIL : action);
    limitsNullKeys = in.text(Tags.NULL_KEY).isEmpty();
    if (uses(NoMatch.REDIRECT) && !hasHop) {
      in.reject(Tags.NO_MATCH_STEP, "noMatch.needsStep");
    }
    String text = in.text(Tags.MAX_NO_MATCHES);
    Matcher limit = LIMIT.matcher(text);
    boolean stated = limit.matches();
    if (!stated && !text.isEmpty()) {
      in.reject(Tags.MAX_NO_MATCHES, "noMatch.badLimit", text);
    }
    mostRows = stated && limit.group(1) != null ? Long.parseLong(limit.group(1)) : Long.MAX_VALUE;
    mostPercent =
        new BigDecimal(stated && limit.group(2) != null ? limit.group(2).replace(',', '.') : "100");
  }

  public boolean uses(NoMatch what) {
    return action == what || nullKeyAction == what;
  }
}
