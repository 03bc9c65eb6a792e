package org.cachedlookup.cache;

import java.util.List;
import java.util.Set;
import org.cachedlookup.match.Candidates;
import org.cachedlookup.stats.Counters;
import org.jspecify.annotations.Nullable;

/** Finds the reference rows of keys, for one step copy. It is the same in every mode. */
public interface Finder {
  /** A batch of keys, whose candidates are asked for once each, in order. */
  interface Prepared {
    /**
     * The rows that satisfy the probe's equalities, good until the next call.
     *
     * @throws RowException when the database will not take the key
     */
    Candidates candidates(Probe probe);

    /** Whether the database is working on it, so that one more batch may be prepared meanwhile. */
    default boolean isBeingFetched() {
      return false;
    }
  }

  /** Does what is cheaper for many keys at once. */
  Prepared prepare(Probe[] probes, int count);

  /** Waits until no query is running in the background. */
  default void settle() {}

  /** For each sampled miss, the differences that alone kept it from matching; often none. */
  List<Set<Leniency>> explain(List<@Nullable Object[]> misses);

  /** Sets the figures that describe the cache. */
  void report(Counters counters);
}
