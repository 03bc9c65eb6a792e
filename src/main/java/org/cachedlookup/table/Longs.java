package org.cachedlookup.table;

import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** An array of longs, on the heap or mapped. */
public final class Longs {
  private static final int CHUNK_BITS = 15;

  /** The longs in one mapped piece, and in one block of a cache file. */
  public static final int CHUNK = 1 << CHUNK_BITS;

  private static final LongBuffer[] NOT_MAPPED = {};

  private final long @Nullable [] heap;
  private final LongBuffer[] chunks;
  private final long size;

  private Longs(long[] heap) {
    this.heap = heap;
    this.chunks = NOT_MAPPED;
    this.size = heap.length;
  }

  Longs(LongBuffer[] chunks, long size) {
    this.heap = null;
    this.chunks = chunks;
    this.size = size;
  }

  /** A small array that no {@link Storage} counts. */
  public static Longs onHeap(int size) {
    return new Longs(new long[size]);
  }

  public long size() {
    return size;
  }

  boolean isOnHeap() {
    return heap != null;
  }

  public long get(long index) {
    return heap != null
        ? heap[(int) index]
        : chunks[(int) (index >>> CHUNK_BITS)].get((int) index & (CHUNK - 1));
  }

  public void set(long index, long value) {
    if (heap != null) {
      heap[(int) index] = value;
    } else {
      chunks[(int) (index >>> CHUNK_BITS)].put((int) index & (CHUNK - 1), value);
    }
  }

  /** A view of the up to {@link #CHUNK} longs from {@code start}, which is a multiple of that. */
  public LongBuffer chunkAt(long start) {
    int length = (int) Math.min(CHUNK, size - start);
    return heap != null
        ? LongBuffer.wrap(heap, (int) start, length)
        : chunks[(int) (start >>> CHUNK_BITS)].duplicate().limit(length);
  }
}
