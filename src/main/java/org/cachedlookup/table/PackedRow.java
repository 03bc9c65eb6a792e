package org.cachedlookup.table;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Cells;
import org.cachedlookup.value.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A reusable view of one row's cells. Cells are located only as far as they are asked for. Each
 * thread has its own.
 */
public final class PackedRow {
  private static final byte[] NOTHING = {};

  private final int[] cellStarts;
  private byte[] bytes = NOTHING;
  private byte[] copy = NOTHING;
  private int end;
  private int located;
  private long address;

  public PackedRow(int cells) {
    cellStarts = new int[cells + 1];
  }

  /** Views cells that stay where they are. */
  public void view(byte[] source, int start, int limit, long rowAddress) {
    bytes = source;
    cellStarts[0] = start;
    end = limit;
    located = 0;
    address = rowAddress;
  }

  /** Views the row at {@code offset}, where its length stands before its cells. */
  public void viewPrefixed(byte[] source, int offset, long rowAddress) {
    int length = source[offset];
    int start = offset + 1;
    if (length < 0) {
      length = Bytes.varintAt(source, offset);
      start = offset + Bytes.varintSize(length);
    }
    view(source, start, start + length, rowAddress);
  }

  /** Views a copy of the buffer's remaining bytes. */
  public void viewCopy(ByteBuffer source, long rowAddress) {
    int length = source.remaining();
    if (copy.length < length) {
      copy = new byte[length + length / 4];
    }
    source.get(copy, 0, length);
    view(copy, 0, length, rowAddress);
  }

  /** Where the row is in its store. Rows that arrived later have greater addresses. */
  public long address() {
    return address;
  }

  /** The size of the cells. */
  public int length() {
    return end - cellStarts[0];
  }

  private void locateThrough(int cell) {
    while (located <= cell) {
      int start = cellStarts[located];
      int header = bytes[start];
      int size = header >= 0 ? Math.max(header, 1) : longCellSize(start);
      if (size <= 0 || size > end - start) {
        throw new IndexOutOfBoundsException("A cell runs past its row");
      }
      cellStarts[++located] = start + size;
    }
  }

  private int longCellSize(int start) {
    int header = Bytes.varintAt(bytes, start);
    return Bytes.varintSize(header) + header - 1;
  }

  public boolean isNull(int cell) {
    locateThrough(cell);
    return bytes[cellStarts[cell]] == 0;
  }

  /** A fresh value, of the class that {@code kind} names. */
  public @Nullable Object value(int cell, Kind kind) {
    if (isNull(cell)) {
      return null;
    }
    int content = cellStarts[cell];
    while (bytes[content++] < 0) {
      // Passes over the header.
    }
    return Cells.read(kind, bytes, content, cellStarts[cell + 1]);
  }

  public void copyCell(int cell, Bytes out) {
    locateThrough(cell);
    out.putRaw(bytes, cellStarts[cell], cellStarts[cell + 1] - cellStarts[cell]);
  }

  /** Appends the row's length and then its cells. */
  public void copyPrefixed(Bytes out) {
    out.putVarint(length());
    out.putRaw(bytes, cellStarts[0], length());
  }

  /** Writes the row's length and cells into an array that has room, and returns their end. */
  public int copyPrefixed(byte[] target, int at) {
    int start = Bytes.putVarint(length(), target, at);
    System.arraycopy(bytes, cellStarts[0], target, start, length());
    return start + length();
  }

  /** The cell's size if the bytes of {@code other} from {@code start} are that cell, else -1. */
  int matchCell(int cell, byte[] other, int start, int limit) {
    locateThrough(cell);
    int from = cellStarts[cell];
    int size = cellStarts[cell + 1] - from;
    if (size > limit - start) {
      return -1;
    }
    if (size > Long.BYTES) {
      return Arrays.equals(bytes, from, from + size, other, start, start + size) ? size : -1;
    }
    for (int i = 0; i < size; i++) {
      if (bytes[from + i] != other[start + i]) {
        return -1;
      }
    }
    return size;
  }

  /** Orders two rows by the packed bytes of one cell. */
  public int compareCell(int cell, PackedRow other) {
    locateThrough(cell);
    other.locateThrough(cell);
    return Arrays.compareUnsigned(
        bytes,
        cellStarts[cell],
        cellStarts[cell + 1],
        other.bytes,
        other.cellStarts[cell],
        other.cellStarts[cell + 1]);
  }

  public boolean hasSameBytes(PackedRow other) {
    return Arrays.equals(bytes, cellStarts[0], end, other.bytes, other.cellStarts[0], other.end);
  }
}
