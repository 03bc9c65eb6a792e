package org.cachedlookup.stats;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.cachedlookup.base.Messages;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Mode;
import org.cachedlookup.settings.Source;
import org.jspecify.annotations.Nullable;

/** Adds up the copies of one lookup as they finish. Thread-safe. */
public final class Tally {
  /** Below this many keys or rows no other choice is much cheaper. */
  private static final long WORTH_ADVICE = 100;

  private static final long LARGE = 100_000;

  private final Map<Figure, Long> figures = new EnumMap<>(Figure.class);
  private final List<String> advice = new ArrayList<>();
  private final AtomicLong limitedRows = new AtomicLong();
  private int running;
  private boolean started;
  private boolean missesExplained;
  private long repeatedAsks;
  private long repeatedMisses;

  public synchronized void join() {
    running++;
  }

  /** A run in which no copy started, because another step could not, has no statistics. */
  public synchronized void start() {
    started = true;
  }

  /** Counts no-matches against the step's limit, and returns how many all copies have had. */
  public long countAgainstLimit(long rows) {
    return limitedRows.addAndGet(rows);
  }

  /** True for the first caller alone: one sample of misses is enough. */
  public synchronized boolean claimExplaining() {
    boolean first = !missesExplained;
    missesExplained = true;
    return first;
  }

  public synchronized void advise(List<String> lines) {
    advice.addAll(lines);
  }

  /**
   * Adds a copy's counts.
   *
   * @param ownCache whether the copy's cache is its own rather than the step's
   * @return the step's statistics if this was the last copy
   */
  public synchronized @Nullable Statistics leave(
      String step, LookupConfig config, Counters counters, boolean ownCache) {
    for (Figure figure : Figure.values()) {
      boolean once =
          figure == Figure.LOAD_MS
              || (!ownCache
                  && (figure.isShared()
                      || (figure == Figure.DUPLICATES && config.mode == Mode.FULL)));
      figures.merge(figure, counters.get(figure), once ? Math::max : Long::sum);
    }
    repeatedAsks += counters.repeatedAsks;
    repeatedMisses += counters.repeatedMisses;
    if (--running > 0 || !started) {
      return null;
    }
    adviseOnCost(config);
    return new Statistics(step, config.mode.word(), figures, advice);
  }

  private void adviseOnCost(LookupConfig config) {
    long rows = figures.getOrDefault(Figure.ROWS, 0L);
    long asked = figures.getOrDefault(Figure.KEYS_ASKED, 0L);
    long entries = figures.getOrDefault(Figure.ENTRIES, 0L);
    if (config.mode == Mode.FULL) {
      if (config.source == Source.DATABASE
          && !config.cache.isConnection()
          && entries >= LARGE
          && rows < entries / 100) {
        advice.add(Messages.get("advice.partialInsteadOfFull", entries, rows));
      }
    } else if (config.mode == Mode.PARTIAL
        && !config.partial.missCache
        && isMost(repeatedMisses, asked)) {
      advice.add(Messages.get("advice.missCache", repeatedMisses, asked));
    } else if (isMost(repeatedAsks, asked)) {
      if (config.mode == Mode.NONE) {
        advice.add(Messages.get("advice.partialInsteadOfNone", repeatedAsks, asked));
      } else if (figures.getOrDefault(Figure.EVICTIONS, 0L) > 0) {
        advice.add(Messages.get("advice.largerCache", repeatedAsks, asked));
      }
    } else if (asked >= LARGE && isMost(asked, rows)) {
      advice.add(Messages.get("advice.full", asked, 4 * asked));
    }
  }

  private static boolean isMost(long part, long whole) {
    return part >= WORTH_ADVICE && part * 2 > whole;
  }
}
