package org.cachedlookup.step;

import java.util.ArrayDeque;
import java.util.Deque;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.StoppedException;
import org.cachedlookup.host.Step;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.table.Table;
import org.cachedlookup.table.TemporaryFiles;

/** The life cycle that the three steps have in common. */
abstract class BaseStep implements Step {
  /** Rows taken from a hop at once. */
  static final int BATCH = 1024;

  final Settings settings;
  final StepHost host;
  private final Deque<Runnable> cleanups = new ArrayDeque<>();
  private boolean initialised;
  private boolean ended;

  BaseStep(Settings settings, StepHost host) {
    this.settings = settings;
    this.host = host;
  }

  abstract void prepare(Workspace workspace);

  /** Returns false at the end. */
  abstract boolean work();

  /** Has {@code cleanup} run by {@link #dispose}, before those that were added earlier. */
  final void onDispose(Runnable cleanup) {
    cleanups.push(cleanup);
  }

  @Override
  public final void init() {
    if (!initialised) {
      initialised = true;
      Workspace workspace = Workspace.join(host.transformation());
      onDispose(workspace::leave);
      prepare(workspace);
    }
  }

  @Override
  public final boolean processRows() {
    boolean more = false;
    try {
      more = !ended && work();
    } catch (StoppedException e) {
      more = false;
    } finally {
      ended = !more;
    }
    return more;
  }

  /** Whether all input was handled although its end was never seen, as in a single-threaded run. */
  final boolean endedUnnoticed() {
    return !ended && host.isSingleThreaded() && !host.isStopped() && !host.wasCutShort();
  }

  @Override
  public void stop() {}

  @Override
  public final void dispose() {
    Runnable cleanup = cleanups.poll();
    if (cleanup != null) {
      try {
        cleanup.run();
      } finally {
        dispose();
      }
    }
  }

  /** Says so when a table has outgrown the heap. */
  static void logSpill(Table table, StepHost host) {
    if (table.mappedBytes() > 0 && host.copyNumber() == 0) {
      host.log(
          Messages.get(
              "load.spilled", Math.max(1, table.mappedBytes() >> 20), TemporaryFiles.folder()));
    }
  }
}
