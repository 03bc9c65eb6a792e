package org.cachedlookup.base;

import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The text of a message bundle, with {@code {0}}-style places filled in. */
public final class Messages {
  private static final Messages ENGINE =
      new Messages(ResourceBundle.getBundle("org.cachedlookup.base.messages"));
  private static final Pattern PLACE = Pattern.compile("\\{(\\d)}");

  private final ResourceBundle bundle;

  public Messages(ResourceBundle bundle) {
    this.bundle = bundle;
  }

  /** A message of the engine's own bundle. */
  public static String get(String key, @Nullable Object... arguments) {
    return ENGINE.format(key, arguments);
  }

  /** Unlike {@code MessageFormat}, leaves apostrophes alone and never groups digits by locale. */
  public String format(String key, @Nullable Object... arguments) {
    return PLACE
        .matcher(bundle.getString(key))
        .replaceAll(
            place ->
                Matcher.quoteReplacement(
                    String.valueOf(arguments[Integer.parseInt(place.group(1))])));
  }
}
