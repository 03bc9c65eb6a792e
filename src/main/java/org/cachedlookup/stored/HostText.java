package org.cachedlookup.stored;

import java.util.ResourceBundle;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.jspecify.annotations.Nullable;

/** The text of what the adapters show and log. */
public final class HostText {
  private static final Messages BUNDLE =
      new Messages(ResourceBundle.getBundle("org.cachedlookup.stored.messages"));

  private HostText() {}

  public static String get(String key, @Nullable Object... arguments) {
    return BUNDLE.format(key, arguments);
  }

  public static LookupException failure(String key, @Nullable Object... arguments) {
    return new LookupException(get(key, arguments));
  }

  /** The hosts wrap the message that matters in several layers of their own, over several lines. */
  public static String reason(Throwable failure) {
    Throwable cause = failure.getCause();
    return cause == null ? String.valueOf(failure.getMessage()).strip() : reason(cause);
  }

  /** A host's checked exception, as the engine expects it. */
  public static LookupException wrap(Exception failure) {
    return new LookupException(reason(failure), failure);
  }
}
