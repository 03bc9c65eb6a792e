package org.cachedlookup.cache;

import java.util.List;
import java.util.Set;
import org.cachedlookup.match.Candidates;
import org.cachedlookup.stats.Counters;
import org.jspecify.annotations.Nullable;

/** Finds the reference rows of keys, for one step copy. It is the same in every mode. */
public interface Finder {
  /** Does what is cheaper for many keys at once. It may mark probes as failed. */
  void prepare(Probe[] probes, int count);

  /**
   * The rows that satisfy a prepared probe's equalities, good until the next call.
   *
   * @throws RowException when the database will not take the key
   */
  Candidates candidates(Probe probe);

  /** For each sampled miss, the differences that alone kept it from matching; often none. */
  List<Set<Leniency>> explain(List<@Nullable Object[]> misses);

  /** Sets the figures that describe the cache. */
  void report(Counters counters);
}
