package org.cachedlookup.design;

import org.cachedlookup.base.Progress;
import org.cachedlookup.cache.PartialCache;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.KeyShape;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.value.Bytes;

/** The memory that a lookup's cache would take, from a row count and a sample. */
public final class Estimate {
  private final long rows;
  private final long repeatedKeys;
  private final long fullBytes;
  private final long partialKeys;

  Estimate(MatchPlan plan, RowStore sample, long rows, long repeatedKeys, Progress progress) {
    this.rows = rows;
    this.repeatedKeys = repeatedKeys;
    KeyShape shape = MatchPlan.shapeOf(plan.equalities());
    Bytes keys = new Bytes();
    double packed = 0;
    for (RowStore.Cursor cursor = sample.cursor(progress); cursor.next(); ) {
      packed += Bytes.varintSize(cursor.row().length()) + cursor.row().length();
      shape.write(cursor.row(), keys);
    }
    double rowBytes = packed / Math.max(1, sample.rowCount());
    double keyBytes = 1 + (double) keys.length() / Math.max(1, sample.rowCount());
    long indexLongs =
        KeyIndex.slotsFor(rows) + (plan.bounds().isEmpty() ? 0 : 2L * plan.bounds().size() * rows);
    fullBytes = Math.round(rows * rowBytes) + indexLongs * Long.BYTES;
    partialKeys =
        (long) (plan.config().partial.bytes / (PartialCache.ENTRY_OVERHEAD + keyBytes + rowBytes));
  }

  public long rows() {
    return rows;
  }

  /**
   * How many equality keys have more than one row. Not counted, and 0, where ranges choose among
   * them.
   */
  public long repeatedKeys() {
    return repeatedKeys;
  }

  public long fullBytes() {
    return fullBytes;
  }

  /** How many keys of one row each fit in {@code cache_size_mb}. */
  public long partialKeys() {
    return partialKeys;
  }
}
