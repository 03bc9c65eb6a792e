package org.cachedlookup.base;

/** The run on whose behalf slow work is done: it hears of progress and can stop the work. */
public interface Progress {
  /** Writes a line to the normal log. */
  void log(String message);

  /** Called often, and from any thread. */
  boolean isStopped();

  default void checkNotStopped() {
    if (isStopped()) {
      throw new StoppedException();
    }
  }
}
