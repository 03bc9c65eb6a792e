package org.cachedlookup.host;

/** The share of the rows that reaches one copy of a step partitioned by remainder of division. */
public final class Partition {
  private final String field;
  private final int number;
  private final int count;

  /** This copy gets the rows for which {@code abs(field) % count == number}. */
  public Partition(String field, int number, int count) {
    this.field = field;
    this.number = number;
    this.count = count;
  }

  public String field() {
    return field;
  }

  public boolean holds(long value) {
    return Math.abs(value % count) == number;
  }

  @Override
  public String toString() {
    return (number + 1) + "/" + count;
  }
}
