package org.cachedlookup.cache;

import org.cachedlookup.base.RowException;
import org.cachedlookup.match.Group;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.source.Ask;
import org.jspecify.annotations.Nullable;

/** One input row on its way to an answer. Probes are reused from batch to batch. */
public final class Probe {
  /** One value for each criterion, in its column's kind. */
  public final @Nullable Object[] key;

  /** Set when the key itself failed. */
  public @Nullable RowException failure;

  // A full cache's notes.
  int keyStart;
  int keyEnd;
  long hash;
  long entry;
  long rank;
  long position;
  boolean remote;

  // The partial path's notes.
  @Nullable Group answer;
  @Nullable Ask ask;
  boolean whole;

  public Probe(MatchPlan plan) {
    key = new Object[plan.criteria().size()];
  }
}
