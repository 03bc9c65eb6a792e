package org.cachedlookup.match;

import org.cachedlookup.base.Progress;
import org.cachedlookup.table.Longs;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.Rows;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/** The rows that a database gave for one key, each preceded by its length. Thread-safe. */
public final class Group implements Candidates, Rows {
  public static final Group EMPTY = new Group(new byte[0], 0, null);

  /** Up to this many rows a scan is as fast as an index. */
  private static final int SCANNED_ROWS = 8;

  private static final class Verdict {
    final MatchPlan plan;
    final long value;

    Verdict(MatchPlan plan, long value) {
      this.plan = plan;
      this.value = value;
    }
  }

  private final byte[] bytes;
  private final int size;
  private final @Nullable RangeIndex ranges;

  /** Races are harmless: the object is immutable, and any thread would reach the same verdict. */
  private @Nullable Verdict verdict;

  private Group(byte[] bytes, int size, @Nullable RangeIndex ranges) {
    this.bytes = bytes;
    this.size = size;
    this.ranges = ranges;
  }

  /** Rows that are only ever scanned. */
  public static Group of(byte[] bytes, int size) {
    return size == 0 ? EMPTY : new Group(bytes, size, null);
  }

  /** The same rows, indexed for the plan's ranges if they are many. */
  public Group indexedFor(MatchPlan plan, Progress progress) {
    if (size <= SCANNED_ROWS || plan.bounds().isEmpty()) {
      return this;
    }
    Longs addresses = Longs.onHeap(size + 1);
    addresses.set(0, size);
    for (int row = 1, at = 0; row <= size; row++, at = after(at)) {
      addresses.set(row, at);
    }
    return new Group(
        bytes,
        size,
        RangeIndex.build(
            this,
            plan.newRow(),
            addresses,
            plan.indexBounds(),
            length -> Longs.onHeap((int) length),
            progress));
  }

  /** What the rows and their index take, without the objects around them. */
  public long bytes() {
    return bytes.length + (ranges == null ? 0 : ranges.bytes() + (long) size * Long.BYTES);
  }

  /** Reads the first byte, so that the cache misses of a batch overlap. */
  public int touch() {
    return bytes.length == 0 ? 0 : bytes[0];
  }

  private int after(int at) {
    int length = Bytes.varintAt(bytes, at);
    return at + Bytes.varintSize(length) + length;
  }

  @Override
  public void open(long address, PackedRow row) {
    row.viewPrefixed(bytes, (int) address, address);
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public Rows rows() {
    return this;
  }

  @Override
  public void offerEach(RangeIndex.Visitor visitor) {
    int at = 0;
    while (at < bytes.length && visitor.offer(this, at)) {
      at = after(at);
    }
  }

  @Override
  public void offerInRange(
      long rank, long secondRank, RangeIndex.Best best, RangeIndex.Visitor visitor) {
    if (ranges == null) {
      offerEach(visitor);
    } else {
      ranges.search(0, ranges.lastAtMost(0, rank), secondRank, best, visitor);
    }
  }

  @Override
  public long recall(MatchPlan plan) {
    Verdict known = verdict;
    return known != null && known.plan == plan ? known.value : FORGOTTEN;
  }

  @Override
  public void remember(MatchPlan plan, long value) {
    verdict = new Verdict(plan, value);
  }
}
