package org.cachedlookup.file;

/** What a file records of its source, by which a lookup judges whether it is still good. */
public final class Stamp {
  /** Of rows that came from a stream. */
  public static final Stamp NONE = new Stamp("", "", "");

  private final String fingerprint;
  private final String version;
  private final String mark;

  public Stamp(String fingerprint, String version, String mark) {
    this.fingerprint = fingerprint;
    this.version = version;
    this.mark = mark;
  }

  /** A digest of the connection, query, columns and key rules. */
  public String fingerprint() {
    return fingerprint;
  }

  /** A digest of the version query's result before the rows were read, or empty. */
  public String version() {
    return version;
  }

  /** The greatest value of the modified column, or empty. */
  public String mark() {
    return mark;
  }
}
