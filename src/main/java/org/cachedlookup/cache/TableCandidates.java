package org.cachedlookup.cache;

import org.cachedlookup.base.Progress;
import org.cachedlookup.match.Candidates;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.Longs;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Rows;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/** The rows of one entry of a table's index. One for each thread, reused for every key. */
final class TableCandidates implements Candidates {
  /**
   * Smaller groups are compared again, which is as quick as remembering. Groups of this size lie at
   * least this far apart, so a position divided by it is a group's own place among the verdicts.
   */
  private static final int REMEMBERED_ROWS = 4;

  private final RowStore rows;
  private final KeyIndex index;
  private final @Nullable RangeIndex ranges;
  private long entry;

  /** Shared by all threads, since any of them would write the same. Empty where none is kept. */
  private final Longs verdicts;

  TableCandidates(MatchPlan plan, Table table, KeyIndex index, Progress progress) {
    this.index = index;
    rows = table.rows();
    ranges = plan.bounds().isEmpty() ? null : table.rangeIndex(index, plan.indexBounds(), progress);
    long places = plan.hasOneVerdictForGroup() ? index.groups().size() / REMEMBERED_ROWS : 0;
    verdicts = table.notes("verdicts " + plan.choice(), places, progress);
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

  @Override
  public long recall(MatchPlan plan) {
    return size() < REMEMBERED_ROWS
        ? FORGOTTEN
        : verdicts.get(KeyIndex.groupOf(entry) / REMEMBERED_ROWS);
  }

  @Override
  public void remember(MatchPlan plan, long verdict) {
    if (size() >= REMEMBERED_ROWS) {
      verdicts.set(KeyIndex.groupOf(entry) / REMEMBERED_ROWS, verdict);
    }
  }
}
