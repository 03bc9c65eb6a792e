package org.cachedlookup.base;

/** A failure of one row: it takes the error hop where there is one, and else ends the run. */
public final class RowException extends LookupException {
  private static final long serialVersionUID = 1L;

  /** What went wrong, as it appears in the error hop's code field. */
  public enum Code {
    NO_MATCH,
    NULL_KEY,
    BAD_KEY,
    BAD_VALUE,
    SEVERAL_MATCHES,
    INSERT_REFUSED
  }

  private final Code code;

  public RowException(Code code, String message) {
    super(message);
    this.code = code;
  }

  public Code code() {
    return code;
  }

  /** Millions of rows can fail, and the message says all that the user needs. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
