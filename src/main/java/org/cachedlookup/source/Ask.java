package org.cachedlookup.source;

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
  final @Nullable Object[] key;
  final boolean whole;
  private @Nullable Selection selection;
  private @Nullable Bytes rows;
  private Group answer = Group.EMPTY;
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
    rows = null;
    answer = Group.EMPTY;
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
      rows = null;
      return 0;
    }
    if (rows == null) {
      rows = new Bytes();
    }
    row.copyPrefixed(rows);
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
    } else if (rows != null) {
      answer = Group.of(rows.toArray(), count).indexedFor(plan, progress);
    }
    selection = null;
    rows = null;
  }

  public Group answer() {
    return answer;
  }
}
