package org.cachedlookup.match;

import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.Rows;

/** The reference rows that satisfy a key's equalities. */
public interface Candidates {
  /** What {@link #recall} gives when nothing is remembered. */
  long FORGOTTEN = 0;

  long size();

  Rows rows();

  void offerEach(RangeIndex.Visitor visitor);

  /** Offers at least the rows within the ranks. */
  void offerInRange(long rank, long secondRank, RangeIndex.Best best, RangeIndex.Visitor visitor);

  /** What was last remembered for this plan, so that a key's duplicates are compared only once. */
  long recall(MatchPlan plan);

  void remember(MatchPlan plan, long verdict);
}
