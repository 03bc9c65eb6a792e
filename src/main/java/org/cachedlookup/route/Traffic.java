package org.cachedlookup.route;

import java.util.concurrent.locks.LockSupport;
import org.cachedlookup.base.Progress;

/** The pace and the counts of one step copy's rows. */
final class Traffic {
  private static final long FIRST_WAIT_NANOS = 100_000;
  private static final int DOUBLINGS = 4;

  /** The hosts lock their counters, so they are told in bulk. */
  private static final int ROWS_PER_REPORT = 1024;

  private final Wiring wiring;
  private final Progress progress;
  private int unreported;
  private long read;
  private long written;
  private long rejected;

  Traffic(Wiring wiring, Progress progress) {
    this.wiring = wiring;
    this.progress = progress;
  }

  /** Waits while the run is paused. False once it is stopped. */
  boolean mayMove() {
    while (wiring.isPaused() && !progress.isStopped()) {
      pause(DOUBLINGS);
    }
    return !progress.isStopped();
  }

  /**
   * Waits for a neighbour, from 0.1 to 1.6 ms. Blocking on its queue instead would make it wake
   * this thread for every row, where a pause lets a batch of rows, or of room, build up.
   */
  void pause(int attempt) {
    report();
    LockSupport.parkNanos(FIRST_WAIT_NANOS << Math.min(attempt, DOUBLINGS));
  }

  void read(int rows) {
    read += rows;
    wiring.count(rows, 0);
  }

  void written() {
    written++;
    if (++unreported == ROWS_PER_REPORT) {
      report();
    }
  }

  void rejected() {
    rejected++;
  }

  void report() {
    if (unreported > 0) {
      wiring.count(0, unreported);
      unreported = 0;
    }
  }

  long rowsMoved() {
    return read + written + rejected;
  }

  void checkRate(ErrorHop errorHop) {
    errorHop.checkRate(rejected, read);
  }
}
