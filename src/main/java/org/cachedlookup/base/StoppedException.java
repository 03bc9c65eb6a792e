package org.cachedlookup.base;

/** Unwinds work that the user stopped. It is not an error. */
public final class StoppedException extends LookupException {
  private static final long serialVersionUID = 1L;

  public StoppedException() {
    super(Messages.get("run.stopped"));
  }
}
