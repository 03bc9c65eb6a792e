package org.cachedlookup.table;

import java.io.IOException;
import java.lang.ref.Cleaner;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.cachedlookup.base.LookupException;
import org.jspecify.annotations.Nullable;

/**
 * The memory of one table: the heap up to a limit, then a mapped temporary file. Thread-safe.
 * Nothing that it gave out may be touched once it is closed.
 */
public final class Storage implements AutoCloseable {
  /** What a storage has taken, apart from it so that a forgotten one can be cleaned up. */
  private static final class Account implements Runnable {
    long heapBytes;
    long mappedBytes;
    @Nullable SpillFile file;

    @Override
    public synchronized void run() {
      MemoryBudget.release(heapBytes);
      if (file != null) {
        file.abandon();
      }
    }
  }

  private static final Cleaner CLEANER = Cleaner.create();

  private final long limit;
  private final boolean secret;
  private final Account account = new Account();
  private final Cleaner.Cleanable cleanup = CLEANER.register(this, account);

  /**
   * @param limit in bytes, or 0 for a safe share of the heap
   * @param secret whether the contents must stay off the disk
   */
  public Storage(long limit, boolean secret) {
    this.limit = limit;
    this.secret = secret;
  }

  /** The heap that all storages of this process hold. */
  public static long totalHeapBytes() {
    return MemoryBudget.reserved();
  }

  public long bytes() {
    synchronized (account) {
      return account.heapBytes + account.mappedBytes;
    }
  }

  public long mappedBytes() {
    synchronized (account) {
      return account.mappedBytes;
    }
  }

  /** An array of zeros. */
  public Longs longs(long size) {
    if (size == 0 || (size < Integer.MAX_VALUE - 8 && tryHeap(size * Long.BYTES))) {
      return Longs.onHeap((int) size);
    }
    byte[] zeros = new byte[Longs.CHUNK * Long.BYTES];
    LongBuffer[] chunks = new LongBuffer[(int) ((size + Longs.CHUNK - 1) / Longs.CHUNK)];
    Arrays.setAll(
        chunks, chunk -> map(zeros, zeros.length).order(ByteOrder.nativeOrder()).asLongBuffer());
    return new Longs(chunks, size);
  }

  /** Gives back an array that was needed only while building. */
  void discard(Longs longs) {
    if (longs.isOnHeap()) {
      synchronized (account) {
        account.heapBytes -= longs.size() * Long.BYTES;
        MemoryBudget.release(longs.size() * Long.BYTES);
      }
    }
  }

  /** Counts the bytes as held on the heap, unless they do not fit there. */
  boolean tryHeap(long bytes) {
    synchronized (account) {
      if (limit == 0 ? !tryBudget(bytes) : account.heapBytes + bytes > limit) {
        return false;
      }
      if (limit != 0) {
        MemoryBudget.reserve(bytes);
      }
      account.heapBytes += bytes;
      return true;
    }
  }

  /** A secret cache has nowhere else to go, so mere garbage must not turn it away. */
  private boolean tryBudget(long bytes) {
    if (MemoryBudget.tryReserve(bytes)) {
      return true;
    } else if (secret) {
      System.gc();
    }
    return secret && MemoryBudget.tryReserve(bytes);
  }

  ByteBuffer map(byte[] bytes, int length) {
    synchronized (account) {
      if (secret) {
        throw LookupException.of("table.encryptedDoesNotFit", account.heapBytes >> 20);
      }
      try {
        if (account.file == null) {
          account.file = new SpillFile();
        }
        account.mappedBytes += length;
        return account.file.append(bytes, length);
      } catch (IOException e) {
        throw TemporaryFiles.failure(e);
      }
    }
  }

  @Override
  public void close() {
    synchronized (account) {
      if (account.file != null) {
        account.file.close();
        account.file = null;
      }
    }
    cleanup.clean();
  }
}
