package org.cachedlookup.table;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.Limits;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Progress;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Immutable rows in arrival order, packed into pages with no object for a row. An address is a page
 * number and an offset in that page.
 */
public final class RowStore implements Rows {
  static final int OFFSET_BITS = 18;

  /**
   * A little under a power of two, so that pages with their headers fill the collector's regions.
   */
  public static final int PAGE_BYTES = (1 << OFFSET_BITS) - 64;

  private static final int ROWS_BETWEEN_STOP_CHECKS = 4096;

  private final byte @Nullable [][] heapPages;
  private final ByteBuffer[] pages;
  private final long rowCount;
  private final int width;

  private RowStore(List<ByteBuffer> pages, long rowCount, int width) {
    this.pages = pages.toArray(ByteBuffer[]::new);
    this.rowCount = rowCount;
    this.width = width;
    heapPages =
        pages.stream().allMatch(ByteBuffer::hasArray)
            ? pages.stream().map(ByteBuffer::array).toArray(byte[][]::new)
            : null;
  }

  public long rowCount() {
    return rowCount;
  }

  public int pageCount() {
    return pages.length;
  }

  public ByteBuffer page(int number) {
    return pages[number].duplicate();
  }

  public PackedRow newRow() {
    return new PackedRow(width);
  }

  @Override
  public void open(long address, PackedRow row) {
    if (heapPages != null) {
      row.viewPrefixed(heapPages[pageOf(address)], offsetOf(address), address);
    } else {
      openSpilled(address, row);
    }
  }

  @SuppressWarnings("ByteBufferBackingArray") // Pages on the heap wrap whole arrays.
  private void openSpilled(long address, PackedRow row) {
    ByteBuffer page = pages[pageOf(address)];
    if (page.hasArray()) {
      row.viewPrefixed(page.array(), offsetOf(address), address);
      return;
    }
    int at = offsetOf(address);
    int length = 0;
    for (int shift = 0, next = -1; next < 0; shift += 7) {
      next = page.get(at++);
      length |= (next & 0x7F) << shift;
    }
    row.viewCopy(page.duplicate().position(at).limit(at + length), address);
  }

  /** Reads a row's first byte, so that the cache misses of a batch overlap. */
  public int touch(long address) {
    return heapPages != null ? heapPages[pageOf(address)][offsetOf(address)] : 0;
  }

  private static int pageOf(long address) {
    return (int) (address >>> OFFSET_BITS);
  }

  private static int offsetOf(long address) {
    return (int) address & ((1 << OFFSET_BITS) - 1);
  }

  public Cursor cursor(Progress progress) {
    return new Cursor(progress);
  }

  /** Goes through the rows in arrival order, until the run is stopped. */
  public final class Cursor {
    private final PackedRow row = newRow();
    private final Progress progress;
    private int page;
    private int offset;
    private long seen;

    private Cursor(Progress progress) {
      this.progress = progress;
    }

    public boolean next() {
      if (page == pages.length) {
        return false;
      }
      if (++seen % ROWS_BETWEEN_STOP_CHECKS == 0) {
        progress.checkNotStopped();
      }
      open((long) page << OFFSET_BITS | offset, row);
      offset += Bytes.varintSize(row.length()) + row.length();
      if (offset >= pages[page].limit()) {
        page++;
        offset = 0;
      }
      return true;
    }

    public PackedRow row() {
      return row;
    }
  }

  /** Appends rows as they stream in. A row larger than a page gets a page to itself. */
  public static final class Builder {
    private final Storage storage;
    private final int width;
    private final List<ByteBuffer> pages = new ArrayList<>();
    private final Bytes page = new Bytes();
    private long rowCount;

    public Builder(Storage storage, int width) {
      this.storage = storage;
      this.width = width;
    }

    public long rowCount() {
      return rowCount;
    }

    public void add(Bytes cells) {
      makeRoom(cells.length());
      page.putVarint(cells.length());
      page.putRaw(cells.array(), 0, cells.length());
    }

    public void add(PackedRow row) {
      makeRoom(row.length());
      row.copyPrefixed(page);
    }

    private void makeRoom(int length) {
      checkRowSize(length);
      if (++rowCount > Limits.ROWS) {
        throw LookupException.of("table.tooManyRows", Limits.ROWS);
      }
      if (page.length() + Bytes.varintSize(length) + length > PAGE_BYTES) {
        finishPage();
      }
    }

    public static void checkRowSize(int length) {
      if (length > Limits.ROW_BYTES) {
        throw LookupException.of("table.rowTooLarge", length, Limits.ROW_BYTES);
      }
    }

    private void finishPage() {
      if (page.length() > 0) {
        addPage(page.toArray(), 0);
        page.clear();
      }
    }

    /** Takes over a whole page, as it was read from a file. */
    public void addPage(byte[] bytes, long rows) {
      pages.add(
          storage.tryHeap(bytes.length)
              ? ByteBuffer.wrap(bytes)
              : storage.map(bytes, bytes.length));
      rowCount += rows;
    }

    public RowStore build() {
      finishPage();
      return new RowStore(pages, rowCount, width);
    }
  }
}
