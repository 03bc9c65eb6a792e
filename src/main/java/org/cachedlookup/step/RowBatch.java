package org.cachedlookup.step;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.Probe;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.match.Candidates;
import org.cachedlookup.match.MatchPlan;
import org.jspecify.annotations.Nullable;

/**
 * Input rows with their keys, between being taken and being sent on. Reused from batch to batch.
 */
final class RowBatch {
  private final MatchPlan plan;
  private Object[][] rows = {};
  private Probe[] probes = {};
  private Probe[] searchable = {};
  private KeyReader.Outcome[] outcomes = {};
  private Finder.@Nullable Prepared prepared;
  private int size;

  RowBatch(MatchPlan plan) {
    this.plan = plan;
  }

  /** Reads the rows' keys, and hands the finder those that may match. */
  void prepare(Object[][] taken, int count, KeyReader keys, RowInput input, Finder finder) {
    makeRoom(count);
    size = count;
    System.arraycopy(taken, 0, rows, 0, count);
    int searches = 0;
    for (int i = 0; i < count; i++) {
      outcomes[i] = keys.read(input, rows[i], probes[i]);
      if (outcomes[i] == KeyReader.Outcome.SEARCHABLE) {
        searchable[searches++] = probes[i];
      }
    }
    prepared = searches == 0 ? null : finder.prepare(searchable, searches);
  }

  /** Grown as needed, since a sub-transformation may see only a few rows. */
  private void makeRoom(int count) {
    int had = probes.length;
    if (count > had) {
      probes = Arrays.copyOf(probes, Math.max(count, had + had / 2));
      for (int i = had; i < probes.length; i++) {
        probes[i] = new Probe(plan);
      }
      rows = new Object[probes.length][];
      searchable = new Probe[probes.length];
      outcomes = new KeyReader.Outcome[probes.length];
    }
  }

  int size() {
    return size;
  }

  boolean isBeingFetched() {
    return prepared != null && prepared.isBeingFetched();
  }

  Object[] row(int number) {
    return rows[number];
  }

  Probe probe(int number) {
    return probes[number];
  }

  KeyReader.Outcome outcome(int number) {
    return outcomes[number];
  }

  Candidates candidates(Probe probe) {
    return requireNonNull(prepared).candidates(probe);
  }
}
