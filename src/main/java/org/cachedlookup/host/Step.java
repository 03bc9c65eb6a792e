package org.cachedlookup.host;

/**
 * The engine's side of one step copy. Its methods throw {@code LookupException} with a message for
 * the user, to which the adapter adds the step's name.
 */
public interface Step {
  /** Checks all that can be checked before rows move. A second call does nothing. */
  void init();

  /**
   * Handles the rows that are waiting, and holds none back. A stop is not an exception.
   *
   * @return false when the step has finished or was stopped
   */
  boolean processRows();

  /** Ends any wait or query. Called from other threads, any number of times, at any time. */
  void stop();

  /** Releases everything. Called after a failed {@link #init} too; twice does no harm. */
  void dispose();
}
