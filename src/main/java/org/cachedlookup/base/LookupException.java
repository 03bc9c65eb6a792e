package org.cachedlookup.base;

import org.jspecify.annotations.Nullable;

/** A failure that ends the run. Its message is written for the user. */
public class LookupException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LookupException(String message) {
    super(message);
  }

  public LookupException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  /** An exception whose message is the bundle's text for {@code key}. */
  public static LookupException of(String key, @Nullable Object... arguments) {
    return new LookupException(Messages.get(key, arguments));
  }
}
