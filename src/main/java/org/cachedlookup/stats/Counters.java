package org.cachedlookup.stats;

import java.util.concurrent.TimeUnit;

/** What one step copy has counted. Not thread-safe. */
public final class Counters {
  private final long[] counts = new long[Figure.values().length];
  private long databaseNanos;
  long repeatedAsks;
  long repeatedMisses;

  @SuppressWarnings("EnumOrdinal") // This is on every row's path.
  public void add(Figure figure, long amount) {
    counts[figure.ordinal()] += amount;
  }

  public void increment(Figure figure) {
    add(figure, 1);
  }

  public void set(Figure figure, long value) {
    add(figure, value - get(figure));
  }

  @SuppressWarnings("EnumOrdinal")
  public long get(Figure figure) {
    return counts[figure.ordinal()];
  }

  public void addDatabaseWait(long nanos) {
    databaseNanos += nanos;
    set(Figure.DATABASE_WAIT_MS, TimeUnit.NANOSECONDS.toMillis(databaseNanos));
  }

  /** Notes that a key was sent which had been sent before. */
  public void addRepeatedAsk(boolean missed) {
    repeatedAsks++;
    repeatedMisses += missed ? 1 : 0;
  }
}
