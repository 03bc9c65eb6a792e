package org.cachedlookup.share;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.table.Table;

/** A table that a step of this transformation is going to fill. Thread-safe. */
public final class Filling implements Workspace.Resource {
  private final String step;
  private final boolean readsInput;
  private final CompletableFuture<Table> result = new CompletableFuture<>();
  private final AtomicLong rowsSeen = new AtomicLong();

  /**
   * @param readsInput whether its rows come down a hop, which a waiting step could be blocking
   */
  public Filling(String step, boolean readsInput) {
    this.step = step;
    this.readsInput = readsInput;
  }

  public String step() {
    return step;
  }

  public boolean readsInput() {
    return readsInput;
  }

  public void noteRows(int count) {
    rowsSeen.addAndGet(count);
  }

  /** Grows while the filling makes progress. */
  public long rowsSeen() {
    return rowsSeen.get();
  }

  /** Takes its own reference to the table, unless the filling has ended. */
  public void complete(Table table) {
    if (!result.complete(table.retain())) {
      table.release();
    }
  }

  /** Returns false if it had ended already. */
  public boolean fail() {
    return result.completeExceptionally(LookupException.of("share.fillerFailed", step));
  }

  /** Waits a moment at most. */
  public boolean hasEnded(long millis) {
    return result.isDone() || (millis > 0 && Waits.isDone(result, millis));
  }

  /** The table, which lives as long as the workspace. */
  public Table table(Progress progress) {
    return Waits.get(result, progress);
  }

  @Override
  public void close() {
    if (!fail() && !result.isCompletedExceptionally()) {
      result.join().release();
    }
  }
}
