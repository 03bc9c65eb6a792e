package org.cachedlookup.demo;

import java.util.ResourceBundle;

/** A mistake in what the demo was given. Its message is for the user. */
final class DemoException extends Exception {
  private static final long serialVersionUID = 1L;

  DemoException(String key, Object... arguments) {
    super(
        ResourceBundle.getBundle("org.cachedlookup.demo.messages")
            .getString(key)
            .formatted(arguments));
  }
}
