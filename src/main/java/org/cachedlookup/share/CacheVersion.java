package org.cachedlookup.share;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.cache.PartialCache;
import org.cachedlookup.settings.PartialConfig;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * One filling of a cache. It never changes once filled: a reload is another version, so a running
 * lookup keeps its own. Shared between threads by counting references.
 */
public final class CacheVersion {

  private final Duration maxAge;
  private final AtomicInteger references = new AtomicInteger(1);
  private final Lock filling = new ReentrantLock();
  private volatile long startNanos = System.nanoTime();
  private volatile @Nullable Relation relation;
  private volatile @Nullable Table table;
  private @Nullable PartialCache partial;
  private @Nullable String failure;

  /** An empty version, for a lookup to fill. Zero is no maximum age. */
  CacheVersion(Duration maxAge) {
    this.maxAge = maxAge;
  }

  /** Takes its own reference to the table. */
  static CacheVersion of(Table table, Duration maxAge) {
    CacheVersion version = new CacheVersion(maxAge);
    version.table = table.retain();
    return version;
  }

  /** Stands where a writer's cache should have been. */
  static CacheVersion failed(String message, Duration maxAge) {
    CacheVersion version = new CacheVersion(maxAge);
    version.failure = message;
    return version;
  }

  Duration maxAge() {
    return maxAge;
  }

  /** Counts the version's age from an earlier time, such as when the file behind it was loaded. */
  public void backdate(Instant start) {
    startNanos = System.nanoTime() - Duration.between(start, Instant.now()).toNanos();
  }

  boolean isExpired() {
    return !maxAge.isZero()
        && Duration.ofNanos(System.nanoTime() - startNanos).compareTo(maxAge) >= 0;
  }

  public @Nullable Relation knownRelation() {
    return relation;
  }

  /** The columns that this version holds: those of its first user. */
  public synchronized Relation relation(Relation described) {
    Relation known = relation;
    if (known == null) {
      known = described;
      relation = known;
    }
    return known;
  }

  /**
   * Loads the table, or waits for whoever does. If that one fails or is stopped, the next tries.
   */
  public Table table(Progress progress, Supplier<Table> load) {
    Table known = table;
    return known != null
        ? known
        : Waits.locked(
            filling,
            progress,
            () -> {
              Table loaded = table;
              if (loaded == null) {
                loaded = load.get();
                table = loaded;
              }
              return loaded;
            });
  }

  /** The table once any load in progress has ended; null if there is none. */
  @Nullable Table filledTable(Progress progress) {
    if (failure != null) {
      throw new LookupException(failure);
    }
    return Waits.locked(filling, progress, () -> Optional.ofNullable(table)).orElse(null);
  }

  public synchronized PartialCache partial(PartialConfig config) {
    if (partial == null) {
      partial = new PartialCache(config);
    }
    return partial;
  }

  CacheVersion retain() {
    references.incrementAndGet();
    return this;
  }

  void release() {
    // The table is read last, since another holder may load it until that one has let go.
    Table held = references.decrementAndGet() == 0 ? table : null;
    if (held != null) {
      held.release();
    }
  }
}
