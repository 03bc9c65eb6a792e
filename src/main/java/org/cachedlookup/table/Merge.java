package org.cachedlookup.table;

import java.util.function.Predicate;
import org.cachedlookup.base.Progress;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Applies changed rows to a table by their id. Of several changes to one id the last one counts.
 */
public final class Merge {
  private final Table changes;
  private final KeyIndex index;
  private final KeyIndex.Finder finder;
  private final Predicate<PackedRow> isDelete;
  private final Progress progress;
  private final Bytes id = new Bytes();

  /**
   * @param changes rows with the table's columns first; any further cells are for {@code isDelete}
   */
  public Merge(Table changes, KeyShape idShape, Predicate<PackedRow> isDelete, Progress progress) {
    this.changes = changes;
    this.isDelete = isDelete;
    this.progress = progress;
    index = changes.index(idShape, progress);
    finder = index.newFinder();
  }

  /** Whether every change is a row that the table already has. */
  public boolean changesNothing(Table table) {
    KeyIndex existing = table.index(index.shape(), progress);
    KeyIndex.Finder existingFinder = existing.newFinder();
    PackedRow row = table.rows().newRow();
    for (RowStore.Cursor cursor = changes.rows().cursor(progress); cursor.next(); ) {
      long entry = existingFinder.find(idOf(cursor.row()));
      if (entry == KeyIndex.ABSENT) {
        return false;
      }
      table.rows().open(existing.addressOf(entry), row);
      if (!row.hasSameBytes(cursor.row())) {
        return false;
      }
    }
    return true;
  }

  /** The unchanged rows of {@code old} in their order, and then the changed and new ones. */
  public RowStore apply(@Nullable Table old, int width, Storage storage) {
    RowStore.Builder merged = new RowStore.Builder(storage, width);
    if (old != null) {
      for (RowStore.Cursor cursor = old.rows().cursor(progress); cursor.next(); ) {
        if (finder.find(idOf(cursor.row())) == KeyIndex.ABSENT) {
          merged.add(cursor.row());
        }
      }
    }
    Bytes cells = new Bytes();
    for (RowStore.Cursor cursor = changes.rows().cursor(progress); cursor.next(); ) {
      if (isLastChange(cursor.row()) && !isDelete.test(cursor.row())) {
        cells.clear();
        for (int cell = 0; cell < width; cell++) {
          cursor.row().copyCell(cell, cells);
        }
        merged.add(cells);
      }
    }
    return merged.build();
  }

  private boolean isLastChange(PackedRow row) {
    long entry = finder.find(idOf(row));
    if (!KeyIndex.isGroup(entry)) {
      return true;
    }
    long group = KeyIndex.groupOf(entry);
    return index.groups().get(group + index.groups().get(group)) == row.address();
  }

  private Bytes idOf(PackedRow row) {
    id.clear();
    index.shape().write(row, id);
    return id;
  }
}
