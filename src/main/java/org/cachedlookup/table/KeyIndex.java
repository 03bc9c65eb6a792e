package org.cachedlookup.table;

import org.cachedlookup.value.Bytes;

/**
 * An immutable open-addressed hash index. A slot holds 23 bits of the hash, a flag, and 40 bits:
 * either a row's address plus one or, for a key with several rows, the position of its group in
 * {@link #groups()}. A group is a count followed by that many addresses, in arrival order.
 */
public final class KeyIndex {
  /** The entry of a key that is not there. */
  public static final long ABSENT = 0;

  private static final int TAG_SHIFT = 41;
  static final long GROUP_FLAG = 1L << 40;
  private static final long PAYLOAD = GROUP_FLAG - 1;

  private final RowStore rows;
  private final KeyShape shape;
  private final Longs slots;
  private final Longs groups;
  private final long keyCount;

  public KeyIndex(RowStore rows, KeyShape shape, Longs slots, Longs groups, long keyCount) {
    this.rows = rows;
    this.shape = shape;
    this.slots = slots;
    this.groups = groups;
    this.keyCount = keyCount;
  }

  /**
   * Four fifths full: tags keep long runs cheap, and each key then costs ten bytes. A small index
   * gets up to 64 KiB more, since there a run's mispredicted end is most of a search's cost.
   */
  public static long slotsFor(long keys) {
    return keys + keys / 4 + Math.min(4 * keys, 8192) + 8;
  }

  public KeyShape shape() {
    return shape;
  }

  public Longs slots() {
    return slots;
  }

  public Longs groups() {
    return groups;
  }

  public long keyCount() {
    return keyCount;
  }

  public static boolean isGroup(long entry) {
    return (entry & GROUP_FLAG) != 0;
  }

  /** The position in {@link #groups()} of an entry that is a group. */
  public static long groupOf(long entry) {
    return entry & PAYLOAD;
  }

  /** The address of the entry's first row. */
  public long addressOf(long entry) {
    return isGroup(entry) ? groups.get(groupOf(entry) + 1) : (entry & PAYLOAD) - 1;
  }

  static long entry(long hash, long payload) {
    return (hash << TAG_SHIFT) | payload;
  }

  long home(long hash) {
    return ((hash >>> 32) * slots.size()) >>> 32;
  }

  private long after(long slot) {
    return slot + 1 == slots.size() ? 0 : slot + 1;
  }

  /** Reads a key's first slot, so that the cache misses of a batch overlap. */
  public long touch(long hash) {
    return slots.get(home(hash));
  }

  /** The first entry that may be the key's, judged without reading a row. */
  public long candidate(long hash) {
    return slots.get(nextWithTag(home(hash), hash));
  }

  private long nextWithTag(long from, long hash) {
    for (long slot = from; ; slot = after(slot)) {
      long entry = slots.get(slot);
      if (entry == ABSENT || (entry ^ (hash << TAG_SHIFT)) >>> TAG_SHIFT == 0) {
        return slot;
      }
    }
  }

  public Finder newFinder() {
    return new Finder();
  }

  /** One thread's means of searching. */
  public final class Finder {
    private final PackedRow row = rows.newRow();
    private final Bytes scratch = new Bytes();

    private Finder() {}

    /** The entry of the key that stands in {@code keys} from {@code start} to {@code end}. */
    public long find(Bytes keys, int start, int end, long hash) {
      return slots.get(slotOf(keys, start, end, hash));
    }

    public long find(Bytes key) {
      return find(key, 0, key.length(), key.hash(0, key.length()));
    }

    /** Whether an entry that {@link #candidate} gave is really the key's. */
    public boolean confirms(long entry, Bytes keys, int start, int end) {
      rows.open(addressOf(entry), row);
      return shape.matches(row, keys, start, end, scratch);
    }

    /** The key's slot, or the empty one where it belongs. */
    long slotOf(Bytes keys, int start, int end, long hash) {
      long slot = nextWithTag(home(hash), hash);
      while (slots.get(slot) != ABSENT && !confirms(slots.get(slot), keys, start, end)) {
        slot = nextWithTag(after(slot), hash);
      }
      return slot;
    }
  }
}
