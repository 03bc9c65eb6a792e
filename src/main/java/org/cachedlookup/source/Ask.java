package org.cachedlookup.source;

import java.util.Arrays;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.RowException;
import org.cachedlookup.match.Group;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.match.Selection;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.Rows;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/** One key that is put to the database, and its answer. */
public final class Ask {
  private static final byte[] NO_ROWS = {};

  final @Nullable Object[] key;
  final boolean whole;
  private @Nullable Selection selection;
  private byte[] rows = NO_ROWS;
  private int length;
  private @Nullable Group answer;
  private int count;
  private boolean tooMany;
  private @Nullable RowException refusal;

  /**
   * @param whole whether to ask with all conditions, rather than for the equality key's whole group
   */
  public Ask(@Nullable Object[] key, boolean whole) {
    this.key = key;
    this.whole = whole;
  }

  void reset() {
    selection = null;
    rows = NO_ROWS;
    length = 0;
    answer = null;
    count = 0;
    tooMany = false;
  }

  /** Takes in one row, and returns the bytes that are kept for it. */
  int add(MatchPlan plan, PackedRow row, Rows copies, int mostRows) {
    if (whole) {
      if (selection == null) {
        selection = new Selection(plan);
        selection.start(key);
      }
      int before = selection.size();
      selection.offer(copies, 0);
      return (selection.size() - before) * row.length();
    }
    tooMany |= count == mostRows;
    if (tooMany) {
      rows = NO_ROWS;
      return 0;
    }
    // Most keys have one row, whose array is then the answer's own.
    int needed = length + Bytes.varintSize(row.length()) + row.length();
    if (needed > rows.length) {
      rows = Arrays.copyOf(rows, Math.max(needed, 2 * length));
    }
    length = row.copyPrefixed(rows, length);
    count++;
    return row.length();
  }

  void refuse(RowException cause) {
    refusal = cause;
  }

  /** Why the database would not take this key, or null. */
  public @Nullable RowException refusal() {
    return refusal;
  }

  /** Whether the group was too large to keep, so that the whole key has to be asked. */
  public boolean foundTooMany() {
    return tooMany;
  }

  /** Packs the rows that were taken in. */
  void finish(MatchPlan plan, Progress progress) {
    if (selection != null) {
      answer = selection.kept();
    } else if (!tooMany) {
      answer =
          Group.of(length == rows.length ? rows : Arrays.copyOf(rows, length), count)
              .indexedFor(plan, progress);
    }
    selection = null;
    rows = NO_ROWS;
  }

  /** Null until it was fetched, and when the group was too large. */
  public @Nullable Group answer() {
    return answer;
  }
}
