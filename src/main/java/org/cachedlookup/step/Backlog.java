package org.cachedlookup.step;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.share.Filling;
import org.cachedlookup.table.TemporaryFiles;
import org.jspecify.annotations.Nullable;

/**
 * The main input, with the rows that had to be taken from it before the reference was ready. One
 * source may feed both, and would never finish the reference while the main hop is full.
 */
final class Backlog {
  private static final int ROWS_IN_MEMORY = 10_000;

  /** A reference that has stood still this long may be waiting for room in the main hop. */
  private static final long STALL_NANOS = TimeUnit.MILLISECONDS.toNanos(40);

  private final StepHost host;
  private final Deque<Object[]> memory = new ArrayDeque<>();
  private @Nullable Spool spool;
  private long absorbed;

  Backlog(StepHost host) {
    this.host = host;
  }

  /**
   * Waits for a filling to end.
   *
   * @param pump does this copy's share of the filling, and returns whether there was any to do
   */
  void await(Filling filling, BooleanSupplier pump) {
    Object[][] rows = new Object[BaseStep.BATCH][];
    long seen = -1;
    long lastProgress = 0;
    long quota = 0;
    for (boolean busy = true; !filling.hasEnded(busy ? 0 : 1); ) {
      host.checkNotStopped();
      busy = pump.getAsBoolean();
      if (!busy && host.isSingleThreaded() && !filling.hasEnded(0)) {
        throw LookupException.of("share.cannotWait", filling.step());
      }
      if (filling.rowsSeen() != seen) {
        seen = filling.rowsSeen();
        lastProgress = System.nanoTime();
      } else if (filling.readsInput() && System.nanoTime() - lastProgress > STALL_NANOS) {
        // Doubling keeps the stalls few, yet a reference that was merely slow to start spools
        // little.
        quota = 2 * absorbed + ROWS_IN_MEMORY;
      }
      if (absorbed < quota) {
        busy |= absorb(rows);
      }
    }
  }

  private boolean absorb(Object[][] rows) {
    int count = host.input().take(rows, rows.length, false);
    for (int i = 0; i < count; i++) {
      Object[] row = rows[i];
      if (absorbed++ < ROWS_IN_MEMORY) {
        memory.add(row);
      } else {
        onDisk(() -> spool().write(host.input(), row));
      }
    }
    return count > 0;
  }

  private Spool spool() throws IOException, GeneralSecurityException {
    if (spool == null) {
      spool = new Spool();
    }
    return spool;
  }

  /** As {@link RowInput#take}, with the rows that were put aside first. */
  int take(Object[][] rows, int most, boolean wait) {
    int count = 0;
    while (count < most && !memory.isEmpty()) {
      rows[count++] = memory.remove();
    }
    for (; count < most && spool != null && !spool.isEmpty(); count++) {
      int position = count;
      onDisk(() -> rows[position] = spool().read(host.input()));
    }
    return count > 0 ? count : host.input().take(rows, most, wait);
  }

  void close() {
    Spool open = spool;
    spool = null;
    if (open != null) {
      onDisk(open::close);
    }
  }

  private interface DiskWork {
    void run() throws IOException, GeneralSecurityException;
  }

  private static void onDisk(DiskWork work) {
    try {
      work.run();
    } catch (IOException e) {
      throw TemporaryFiles.failure(e);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has AES", e);
    }
  }
}
