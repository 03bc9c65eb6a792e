package org.cachedlookup.table;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.value.Column;

/**
 * A full cache: immutable rows, and the indexes that its users have asked for. It is shared between
 * threads by counting references, and its memory goes with the last one.
 */
public final class Table {
  private final List<Column> columns;
  private final RowStore rows;
  private final Origin origin;
  private final Storage storage;
  private final Instant created;
  private final AtomicInteger references = new AtomicInteger(1);
  private final ReentrantLock building = new ReentrantLock();
  private final Map<String, Object> derived = new ConcurrentHashMap<>();
  private final Map<String, Function<KeyShape, KeyIndex>> storedIndexes = new ConcurrentHashMap<>();

  /**
   * Takes over the storage. The caller holds the first reference.
   *
   * @param created when reading the source began
   */
  public Table(
      List<Column> columns, RowStore rows, Origin origin, Storage storage, Instant created) {
    this.columns = List.copyOf(columns);
    this.rows = rows;
    this.origin = origin;
    this.storage = storage;
    this.created = created;
  }

  /** Runs {@code fill} with a storage that is closed again unless a table comes of it. */
  public static Table filling(Storage storage, Function<Storage, Table> fill) {
    boolean filled = false;
    try {
      Table table = fill.apply(storage);
      filled = true;
      return table;
    } finally {
      if (!filled) {
        storage.close();
      }
    }
  }

  public List<Column> columns() {
    return columns;
  }

  public RowStore rows() {
    return rows;
  }

  public Origin origin() {
    return origin;
  }

  public Instant created() {
    return created;
  }

  /** With all indexes, on the heap and mapped. */
  public long bytes() {
    return storage.bytes();
  }

  public long mappedBytes() {
    return storage.mappedBytes();
  }

  /** Adopts an index that was read from a file, for the key shape that printed as {@code shape}. */
  public void addStoredIndex(String shape, Longs slots, Longs groups, long keyCount) {
    storedIndexes.put(shape, wanted -> new KeyIndex(rows, wanted, slots, groups, keyCount));
  }

  public KeyIndex index(KeyShape shape, Progress progress) {
    Function<KeyShape, KeyIndex> stored = storedIndexes.get(shape.toString());
    return derived(
        "index " + shape,
        KeyIndex.class,
        progress,
        () ->
            stored != null
                ? stored.apply(shape)
                : KeyIndexBuilder.build(rows, shape, storage, progress));
  }

  public RangeIndex rangeIndex(KeyIndex index, List<Bound> bounds, Progress progress) {
    return derived(
        "ranges " + index.shape() + bounds,
        RangeIndex.class,
        progress,
        () ->
            RangeIndex.build(
                rows, rows.newRow(), index.groups(), bounds, storage::longs, progress));
  }

  /** An array of zeros, in which the users that ask for it by one name note what they find out. */
  public Longs notes(String name, long size, Progress progress) {
    return derived(name, Longs.class, progress, () -> storage.longs(size));
  }

  /** Something computed from the rows, once for all users of the table. */
  public <T> T derived(String what, Class<T> type, Progress progress, Supplier<T> compute) {
    Object known = derived.get(what);
    return type.cast(
        known != null
            ? known
            : Waits.locked(
                building, progress, () -> derived.computeIfAbsent(what, key -> compute.get())));
  }

  /** Only a holder of a reference may take another. */
  public Table retain() {
    references.incrementAndGet();
    return this;
  }

  public void release() {
    if (references.decrementAndGet() == 0) {
      storage.close();
    }
  }
}
