package org.cachedlookup.table;

import org.cachedlookup.base.Progress;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Builds a {@link KeyIndex} once all rows are there, so that it has exactly the size it needs. */
final class KeyIndexBuilder {
  private static final int BATCH = 256;

  /** What to do with one row, given the slot where its key is or belongs. */
  private interface Placer {
    void place(long slot, long hash, long address);
  }

  private final RowStore rows;
  private final KeyShape shape;
  private final Storage storage;
  private final Progress progress;
  private final Longs slots;
  private final Bytes keys = new Bytes();
  private final int[] starts = new int[BATCH + 1];
  private final long[] hashes = new long[BATCH];
  private final long[] addresses = new long[BATCH];

  /** For each slot, the rows beyond the first. It exists only if some key has several. */
  private @Nullable Longs extraRows;

  private long keyCount;
  private long groupCount;

  /** Keeps the compiler from dropping reads that are made only to fetch their cache lines. */
  @SuppressWarnings("UnusedVariable")
  private long touched;

  private KeyIndexBuilder(RowStore rows, KeyShape shape, Storage storage, Progress progress) {
    this.rows = rows;
    this.shape = shape;
    this.storage = storage;
    this.progress = progress;
    slots = storage.longs(KeyIndex.slotsFor(rows.rowCount()));
  }

  static KeyIndex build(RowStore rows, KeyShape shape, Storage storage, Progress progress) {
    return new KeyIndexBuilder(rows, shape, storage, progress).build();
  }

  private KeyIndex build() {
    Longs noGroups = Longs.onHeap(0);
    forEachRow(new KeyIndex(rows, shape, slots, noGroups, 0), this::count);
    KeyIndex firstRows = new KeyIndex(rows, shape, slots, noGroups, keyCount);
    return extraRows == null ? firstRows : withGroups(firstRows, extraRows);
  }

  private void count(long slot, long hash, long address) {
    if (slots.get(slot) == KeyIndex.ABSENT) {
      slots.set(slot, KeyIndex.entry(hash, address + 1));
      keyCount++;
      return;
    }
    if (extraRows == null) {
      extraRows = storage.longs(slots.size());
    }
    groupCount += extraRows.get(slot) == 0 ? 1 : 0;
    extraRows.set(slot, extraRows.get(slot) + 1);
  }

  /** Moves the keys to an index sized for keys rather than rows, then fills the groups. */
  private KeyIndex withGroups(KeyIndex firstRows, Longs extras) {
    Longs groups = storage.longs(rows.rowCount() - keyCount + 2 * groupCount);
    Longs fitted = storage.longs(KeyIndex.slotsFor(keyCount));
    KeyIndex index = new KeyIndex(rows, shape, fitted, groups, keyCount);
    KeyIndex.Finder finder = index.newFinder();
    PackedRow row = rows.newRow();
    Bytes key = new Bytes();
    long free = 0;
    for (long slot = 0; slot < slots.size(); slot++) {
      if (slots.get(slot) == KeyIndex.ABSENT) {
        continue;
      }
      progress.checkNotStopped();
      long address = firstRows.addressOf(slots.get(slot));
      rows.open(address, row);
      key.clear();
      shape.write(row, key);
      long hash = key.hash(0, key.length());
      long payload = address + 1;
      if (extras.get(slot) > 0) {
        groups.set(free + 1, address);
        payload = KeyIndex.GROUP_FLAG | free;
        free += extras.get(slot) + 2;
      }
      fitted.set(finder.slotOf(key, 0, key.length(), hash), KeyIndex.entry(hash, payload));
    }
    storage.discard(slots);
    storage.discard(extras);
    forEachRow(
        index,
        (slot, hash, address) -> {
          if (KeyIndex.isGroup(fitted.get(slot))) {
            long group = KeyIndex.groupOf(fitted.get(slot));
            groups.set(group, groups.get(group) + 1);
            groups.set(group + groups.get(group), address);
          }
        });
    return index;
  }

  private void forEachRow(KeyIndex index, Placer placer) {
    KeyIndex.Finder finder = index.newFinder();
    RowStore.Cursor cursor = rows.cursor(progress);
    while (placeBatch(cursor, index, finder, placer)) {
      // The work is in a method of its own, which the compiler optimises sooner than a long loop.
    }
  }

  private boolean placeBatch(
      RowStore.Cursor cursor, KeyIndex index, KeyIndex.Finder finder, Placer placer) {
    keys.clear();
    int count = 0;
    for (; count < BATCH && cursor.next(); count++) {
      shape.write(cursor.row(), keys);
      starts[count + 1] = keys.length();
      hashes[count] = keys.hash(starts[count], keys.length());
      addresses[count] = cursor.row().address();
    }
    for (int i = 0; i < count; i++) {
      touched += index.touch(hashes[i]);
    }
    for (int i = 0; i < count; i++) {
      placer.place(
          finder.slotOf(keys, starts[i], starts[i + 1], hashes[i]), hashes[i], addresses[i]);
    }
    return count == BATCH;
  }
}
