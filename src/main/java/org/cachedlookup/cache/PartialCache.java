package org.cachedlookup.cache;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Ticker;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.match.Group;
import org.cachedlookup.settings.PartialConfig;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.stats.Figure;
import org.jspecify.annotations.Nullable;

/** The answers that the database has given, under the keys that were asked. Thread-safe. */
public final class PartialCache implements Answers {
  /** Caffeine's node and table slot, and the headers of the key, the group and their arrays. */
  public static final int ENTRY_OVERHEAD = 168;

  private final Cache<PackedKey, Group> entries;
  private final boolean keepsMisses;
  private final Map<String, Integer> questions = new HashMap<>();
  private final Set<String> preloaded = new HashSet<>();
  private final Lock preloading = new ReentrantLock();
  private final LongAdder evictions = new LongAdder();

  private volatile boolean hasInserts;

  public PartialCache(PartialConfig config, Ticker clock) {
    keepsMisses = config.missCache;
    Caffeine<PackedKey, Group> builder =
        Caffeine.newBuilder()
            .maximumWeight(config.bytes)
            .weigher(
                (PackedKey key, Group group) ->
                    (int)
                        Math.min(Integer.MAX_VALUE, ENTRY_OVERHEAD + key.length() + group.bytes()))
            .evictionListener((key, group, cause) -> evictions.increment())
            // No pool threads, which would outlive the run and let the size overshoot.
            .executor(Runnable::run)
            .ticker(clock);
    entries =
        (config.expireAfter.isZero() ? builder : builder.expireAfterWrite(config.expireAfter))
            .build();
  }

  public PartialCache(PartialConfig config) {
    this(config, Ticker.systemTicker());
  }

  @Override
  public synchronized int numberOf(String question) {
    return questions.computeIfAbsent(question, unused -> questions.size());
  }

  @Override
  public @Nullable Group get(PackedKey key) {
    Group known = entries.getIfPresent(key);
    return known == Group.EMPTY && hasInserts ? null : known;
  }

  @Override
  public void put(PackedKey key, Group answer) {
    if (answer.size() != 0 || (keepsMisses && !hasInserts)) {
      entries.put(key, answer);
    }
  }

  @Override
  public void noteInsert() {
    hasInserts = true;
  }

  /**
   * Whether members were added since the cache began, so that a full table's misses are in doubt.
   */
  boolean hasInserts() {
    return hasInserts;
  }

  /** Runs a preload unless another copy or lookup has. Those that come meanwhile wait for it. */
  void preloadOnce(String what, Progress progress, Runnable preload) {
    Waits.locked(
        preloading,
        progress,
        () -> {
          if (!preloaded.contains(what)) {
            preload.run();
          }
          return preloaded.add(what);
        });
  }

  @Override
  public long evictions() {
    return evictions.sum();
  }

  @Override
  public void report(Counters counters, long evictionsBefore) {
    entries.cleanUp();
    counters.set(Figure.ENTRIES, entries.estimatedSize());
    counters.set(
        Figure.BYTES, entries.policy().eviction().orElseThrow().weightedSize().orElseThrow());
    counters.set(Figure.EVICTIONS, evictions() - evictionsBefore);
  }
}
