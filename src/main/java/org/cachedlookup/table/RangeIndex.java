package org.cachedlookup.table;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongFunction;
import org.cachedlookup.base.Progress;

/**
 * Finds the rows of a group that may lie within one or two bounds, in logarithmic time for each row
 * found, however the ranges overlap.
 *
 * <p>Each group is sorted by the first bound, so a binary search leaves a prefix to walk backwards.
 * Each row links to the nearest earlier row with a lower second rank, since those in between fail
 * whenever it does. A second, skew-binary link shortens long chains of such links.
 */
public final class RangeIndex {
  /** Receives candidates, which it must still test exactly. */
  public interface Visitor {
    /** Returns false when it needs no more. */
    boolean offer(Rows rows, long address);

    boolean hasMatch();
  }

  /** The order of the search, where the first match found is known to be the best. */
  public enum Best {
    UNKNOWN,
    NEAREST,
    FARTHEST
  }

  // One row's entries lie side by side, since a search reads them together.
  private static final int RANK = 0;
  private static final int ADDRESS = 1;
  private static final int SECOND_RANK = 2;
  private static final int LINKS = 3;

  /** Every so many ranks stand again in a dense array, which stays in the processor's cache. */
  private static final int SAMPLE_BITS = 3;

  private static final int ROWS_IN_CACHE_LINE = 2;

  private final Rows rows;
  private final Longs groups;
  private final Longs entries;
  private final Longs samples;
  private final int stride;

  private RangeIndex(Rows rows, Longs groups, int stride, LongFunction<Longs> memory) {
    this.rows = rows;
    this.groups = groups;
    this.stride = stride;
    entries = memory.apply(groups.size() * stride);
    samples = memory.apply((groups.size() >> SAMPLE_BITS) + 1);
  }

  /**
   * @param groups counts and addresses, laid out as in {@link KeyIndex#groups()}
   * @param bounds one or two
   */
  public static RangeIndex build(
      Rows rows,
      PackedRow row,
      Longs groups,
      List<Bound> bounds,
      LongFunction<Longs> memory,
      Progress progress) {
    RangeIndex index = new RangeIndex(rows, groups, 2 * bounds.size(), memory);
    for (long group = 0; group < groups.size(); group += groups.get(group) + 1) {
      index.buildGroup(group, bounds, row, progress);
    }
    return index;
  }

  public long bytes() {
    return (entries.size() + samples.size()) * Long.BYTES;
  }

  private long get(long position, int entry) {
    return entries.get(position * stride + entry);
  }

  private void set(long position, int entry, long value) {
    entries.set(position * stride + entry, value);
  }

  private void buildGroup(long group, List<Bound> bounds, PackedRow row, Progress progress) {
    long last = group + groups.get(group);
    for (long at = group + 1; at <= last; at++) {
      progress.checkNotStopped();
      rows.open(groups.get(at), row);
      set(at, RANK, bounds.get(0).rankOfRow(row));
      set(at, ADDRESS, groups.get(at));
      if (bounds.size() > 1) {
        set(at, SECOND_RANK, bounds.get(1).rankOfRow(row));
      }
    }
    sort(group + 1, last, progress);
    for (long at = group + 1; at <= last; at++) {
      if (at % (1 << SAMPLE_BITS) == 0) {
        samples.set(at >> SAMPLE_BITS, get(at, RANK));
      }
    }
    if (bounds.size() > 1) {
      link(group, last);
    }
  }

  /** Quicksort, since the JDK sorts neither mapped memory nor records. */
  private void sort(long first, long last, Progress progress) {
    long low = first;
    long high = last;
    while (low < high) {
      progress.checkNotStopped();
      long pivot = get(ThreadLocalRandom.current().nextLong(low, high + 1), RANK);
      long left = low;
      long right = high;
      while (left <= right) {
        while (get(left, RANK) < pivot) {
          left++;
        }
        while (get(right, RANK) > pivot) {
          right--;
        }
        if (left <= right) {
          swap(left++, right--);
        }
      }
      if (right - low < high - left) {
        sort(low, right, progress);
        low = left;
      } else {
        sort(left, high, progress);
        high = right;
      }
    }
  }

  private void swap(long left, long right) {
    for (int entry = 0; entry < stride; entry++) {
      long kept = get(left, entry);
      set(left, entry, get(right, entry));
      set(right, entry, kept);
    }
  }

  /** Links are distances. Every chain ends at the group's own position, which holds no row. */
  private void link(long group, long last) {
    long depth = 0;
    for (long at = group + 1; at <= last; at++) {
      long parent = at - 1;
      while (parent > group && get(parent, SECOND_RANK) >= get(at, SECOND_RANK)) {
        parent = parentOf(parent);
        depth--;
      }
      depth++;
      long jump = skewLength(depth) == 1 ? parent : jumpOf(jumpOf(parent));
      set(at, LINKS, (at - parent) << 32 | (at - jump));
    }
  }

  /** The last term when {@code depth} is written greedily as a sum of terms 2^k - 1. */
  private static long skewLength(long depth) {
    long rest = depth;
    while (Long.bitCount(rest + 1) != 1) {
      rest -= Long.highestOneBit(rest + 1) - 1;
    }
    return rest;
  }

  private long parentOf(long position) {
    return position - (get(position, LINKS) >>> 32);
  }

  private long jumpOf(long position) {
    return position - (get(position, LINKS) & 0xFFFFFFFFL);
  }

  /**
   * Offers the group's rows whose ranks are at most the key's.
   *
   * @param last what {@link #lastAtMost} gives for the key's first rank
   */
  public void search(long group, long last, long secondRank, Best best, Visitor visitor) {
    int step = best == Best.FARTHEST ? 1 : -1;
    long at = step > 0 ? group + 1 : skipFailing(group, last, secondRank);
    while (at > group && at <= last && visitor.offer(rows, get(at, ADDRESS))) {
      long next = step > 0 ? at + 1 : skipFailing(group, at - 1, secondRank);
      if (best != Best.UNKNOWN
          && visitor.hasMatch()
          && next <= last
          && get(next, RANK) != get(at, RANK)) {
        return;
      }
      at = next;
    }
  }

  private long skipFailing(long group, long from, long secondRank) {
    long at = from;
    while (stride > SECOND_RANK && at > group && get(at, SECOND_RANK) > secondRank) {
      long jump = jumpOf(at);
      at = jump > group && get(jump, SECOND_RANK) > secondRank ? jump : parentOf(at);
    }
    return at;
  }

  /** The last position with a rank of at most {@code rank}, or the group's own if there is none. */
  public long lastAtMost(long group, long rank) {
    long end = group + groups.get(group);
    long sample = group >> SAMPLE_BITS;
    for (long span = samplesIn(group, end); span > 1; span -= span >> 1) {
      sample = advance(sample, span >> 1, end, rank);
    }
    return walk(Math.max(group, sample << SAMPLE_BITS), end, rank);
  }

  /**
   * {@link #lastAtMost} for many keys, each of whose groups it replaces with the position found.
   * The searches go in step, so that the processor waits for the memory of several at once.
   *
   * @return a sum of what was read only to have it fetched
   */
  public long locate(long[] positions, long[] ranks, int count) {
    long[] ends = new long[count];
    long[] sampled = new long[count];
    long span = 0;
    for (int i = 0; i < count; i++) {
      ends[i] = positions[i] + groups.get(positions[i]);
      sampled[i] = positions[i] >> SAMPLE_BITS;
      span = Math.max(span, samplesIn(positions[i], ends[i]));
    }
    for (; span > 1; span -= span >> 1) {
      for (int i = 0; i < count; i++) {
        sampled[i] = advance(sampled[i], span >> 1, ends[i], ranks[i]);
      }
    }
    long touched = 0;
    for (int i = 0; i < count; i++) {
      positions[i] = Math.max(positions[i], sampled[i] << SAMPLE_BITS);
      long last = Math.min(ends[i], positions[i] + (1 << SAMPLE_BITS) - 1);
      for (long at = last; at >= positions[i]; at -= ROWS_IN_CACHE_LINE) {
        touched += get(at, RANK);
      }
    }
    for (int i = 0; i < count; i++) {
      positions[i] = walk(positions[i], ends[i], ranks[i]);
    }
    return touched;
  }

  private static long samplesIn(long group, long end) {
    return (end >> SAMPLE_BITS) - (group >> SAMPLE_BITS) + 1;
  }

  private long advance(long sample, long step, long end, long rank) {
    long ahead = Math.min(sample + step, end >> SAMPLE_BITS);
    // Arithmetic, since a branch here is mispredicted half the time.
    return sample + ((ahead - sample) & -(samples.get(ahead) <= rank ? 1L : 0L));
  }

  private long walk(long from, long end, long rank) {
    long at = from;
    while (at < end && get(at + 1, RANK) <= rank) {
      at++;
    }
    return at;
  }

  /** The address of the row at a position; 0 at a group's own. */
  public long addressAt(long position) {
    return get(position, ADDRESS);
  }
}
