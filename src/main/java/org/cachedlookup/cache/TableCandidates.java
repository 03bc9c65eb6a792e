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

  private final MatchPlan plan;
  private final RowStore rows;
  private final KeyIndex index;
  private final @Nullable RangeIndex ranges;
  private long entry;
  private long locatedRank;
  private long located;

  /** Shared by all threads, since any of them would write the same. Empty where none is kept. */
  private final Longs verdicts;

  TableCandidates(MatchPlan plan, Table table, KeyIndex index, Progress progress) {
    this.plan = plan;
    this.index = index;
    rows = table.rows();
    ranges = plan.bounds().isEmpty() ? null : table.rangeIndex(index, plan.indexBounds(), progress);
    long places = plan.hasOneVerdictForGroup() ? index.groups().size() / REMEMBERED_ROWS : 0;
    verdicts = table.notes("verdicts " + plan.choice(), places, progress);
  }

  /**
   * Finds where in its group each probe's range search starts, pass by pass as for the keys.
   * Returns a sum of what it read only to have it fetched.
   */
  long locateRanges(Probe[] probes, int count) {
    if (ranges == null) {
      return 0;
    }
    long[] positions = new long[count];
    long[] ranks = new long[count];
    int searches = 0;
    for (int i = 0; i < count; i++) {
      Probe probe = probes[i];
      if (KeyIndex.isGroup(probe.entry)) {
        probe.rank = plan.rankOf(probe.key, 0);
        ranks[searches] = probe.rank;
        positions[searches++] = KeyIndex.groupOf(probe.entry);
      }
    }
    long touched = ranges.locate(positions, ranks, searches);
    for (int i = 0, search = 0; i < count; i++) {
      if (KeyIndex.isGroup(probes[i].entry)) {
        probes[i].position = positions[search++];
        touched += rows.touch(ranges.addressAt(probes[i].position));
      }
    }
    return touched;
  }

  TableCandidates of(Probe probe) {
    entry = probe.entry;
    locatedRank = probe.rank;
    located = probe.position;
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
      long group = KeyIndex.groupOf(entry);
      // A fall back to the earliest version searches again, with another rank.
      long last = rank == locatedRank ? located : ranges.lastAtMost(group, rank);
      ranges.search(group, last, secondRank, best, visitor);
    } else {
      offerEach(visitor);
    }
  }

  @Override
  public long recall(MatchPlan same) {
    return size() < REMEMBERED_ROWS
        ? FORGOTTEN
        : verdicts.get(KeyIndex.groupOf(entry) / REMEMBERED_ROWS);
  }

  @Override
  public void remember(MatchPlan same, long verdict) {
    if (size() >= REMEMBERED_ROWS) {
      verdicts.set(KeyIndex.groupOf(entry) / REMEMBERED_ROWS, verdict);
    }
  }
}
