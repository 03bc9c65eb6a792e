package org.cachedlookup.step;

import static java.util.stream.Collectors.toList;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Progress;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/** One table from the rows that reach all copies of a step. Thread-safe. */
final class Gathering implements Workspace.Resource {
  private final Map<Integer, Table> parts = new TreeMap<>();
  private int copies;
  private int finished;

  synchronized void join() {
    copies++;
  }

  /**
   * Takes over a copy's rows, which are null where it knows no layout.
   *
   * @return for the last copy, the whole table, which the caller must release
   */
  @Nullable Table finish(
      int copy, @Nullable Table part, Supplier<Storage> storages, Progress progress) {
    List<Table> all;
    synchronized (this) {
      if (part != null) {
        parts.put(copy, part);
      }
      if (++finished < copies) {
        return null;
      }
      all = new ArrayList<>(parts.values());
      parts.clear();
    }
    try {
      return combine(all, storages, progress);
    } finally {
      all.forEach(Table::release);
    }
  }

  /** Takes a row from each part in turn, which undoes the way a hop deals rows out to copies. */
  private static Table combine(List<Table> all, Supplier<Storage> storages, Progress progress) {
    if (all.isEmpty()) {
      throw LookupException.of("writer.noLayout");
    }
    List<Table> filled = all.stream().filter(part -> part.rows().rowCount() > 0).collect(toList());
    Table first = filled.isEmpty() ? all.get(0) : filled.get(0);
    if (filled.size() <= 1) {
      return first.retain();
    }
    return Table.filling(
        storages.get(),
        storage -> {
          RowStore.Builder rows = new RowStore.Builder(storage, first.columns().size());
          Deque<RowStore.Cursor> turns = new ArrayDeque<>();
          filled.forEach(part -> turns.add(part.rows().cursor(progress)));
          while (!turns.isEmpty()) {
            RowStore.Cursor cursor = turns.remove();
            if (cursor.next()) {
              rows.add(cursor.row());
              turns.add(cursor);
            }
          }
          return new Table(first.columns(), rows.build(), Origin.STREAM, storage, first.created());
        });
  }

  @Override
  public synchronized void close() {
    parts.values().forEach(Table::release);
    parts.clear();
  }
}
