package org.cachedlookup.cache;

import org.cachedlookup.match.Candidates;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Rows;
import org.jspecify.annotations.Nullable;

/** The rows of one entry of a table's index. One for each thread, reused for every key. */
final class TableCandidates implements Candidates {
  private static final int VERDICT_BITS = 15;

  /** Smaller groups are compared again, which is as quick as remembering. */
  private static final int REMEMBERED_ROWS = 4;

  private final RowStore rows;
  private final KeyIndex index;
  private final @Nullable RangeIndex ranges;
  private long entry;

  /** Pairs of an entry and its verdict, placed by the entry's hash bits. */
  private long @Nullable [] verdicts;

  TableCandidates(RowStore rows, KeyIndex index, @Nullable RangeIndex ranges) {
    this.rows = rows;
    this.index = index;
    this.ranges = ranges;
  }

  TableCandidates of(long newEntry) {
    entry = newEntry;
    return this;
  }

  @Override
  public long size() {
    return KeyIndex.isGroup(entry)
        ? index.groups().get(KeyIndex.groupOf(entry))
        : entry == KeyIndex.ABSENT ? 0 : 1;
  }

  @Override
  public Rows rows() {
    return rows;
  }

  @Override
  public void offerEach(RangeIndex.Visitor visitor) {
    if (KeyIndex.isGroup(entry)) {
      long at = KeyIndex.groupOf(entry) + 1;
      long end = at + size();
      while (at < end && visitor.offer(rows, index.groups().get(at))) {
        at++;
      }
    } else if (entry != KeyIndex.ABSENT) {
      visitor.offer(rows, index.addressOf(entry));
    }
  }

  @Override
  public void offerInRange(
      long rank, long secondRank, RangeIndex.Best best, RangeIndex.Visitor visitor) {
    if (ranges != null && KeyIndex.isGroup(entry)) {
      ranges.search(KeyIndex.groupOf(entry), rank, secondRank, best, visitor);
    } else {
      offerEach(visitor);
    }
  }

  private int verdictSlot() {
    return (int) (entry >>> (Long.SIZE - VERDICT_BITS)) * 2;
  }

  @Override
  public long recall(MatchPlan plan) {
    return verdicts != null && verdicts[verdictSlot()] == entry
        ? verdicts[verdictSlot() + 1]
        : FORGOTTEN;
  }

  @Override
  public void remember(MatchPlan plan, long verdict) {
    if (size() >= REMEMBERED_ROWS) {
      if (verdicts == null) {
        verdicts = new long[2 << VERDICT_BITS];
      }
      verdicts[verdictSlot()] = entry;
      verdicts[verdictSlot() + 1] = verdict;
    }
  }
}
