package org.cachedlookup.table;

import org.cachedlookup.value.Inexact;

/**
 * One end of a range, as a number that an index can sort. A row can satisfy the bound only if its
 * rank is at most the key's, whichever way the condition points.
 */
public final class Bound {
  private final KeyPart part;
  private final boolean isStart;
  private final boolean nullIsOpen;

  public Bound(KeyPart part, boolean isStart, boolean nullIsOpen) {
    this.part = part;
    this.isStart = isStart;
    this.nullIsOpen = nullIsOpen;
  }

  public long rankOfKey(Object key) {
    long rank = part.kind().rank(part.folded(Inexact.nearestTo(key)));
    return isStart ? rank : ~rank;
  }

  long rankOfRow(PackedRow row) {
    Object value = part.valueIn(row);
    if (value == null) {
      return nullIsOpen ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
    return rankOfKey(value);
  }

  @Override
  public String toString() {
    return part + (isStart ? " start" : " end") + (nullIsOpen ? " open" : "");
  }
}
