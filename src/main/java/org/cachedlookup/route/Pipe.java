package org.cachedlookup.route;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** A host's row set: the buffer between one copy of a step and one copy of the next. */
public abstract class Pipe {
  private final String origin;
  private final String destination;
  private final @Nullable BlockingQueue<Object[]> queue;

  protected Pipe(Object rowSet, String origin, String destination) {
    this.origin = origin;
    this.destination = destination;
    this.queue = queueOf(rowSet);
  }

  /**
   * The queue inside the hosts' usual row set. They hand out a row for each locking, and the
   * producer contends for that lock; the queue itself hands out a whole batch.
   */
  @SuppressWarnings("unchecked")
  private static @Nullable BlockingQueue<Object[]> queueOf(Object rowSet) {
    if (!rowSet.getClass().getSimpleName().equals("BlockingRowSet")) {
      return null;
    }
    try {
      java.lang.reflect.Field field = rowSet.getClass().getDeclaredField("queArray");
      field.setAccessible(true);
      return (BlockingQueue<Object[]>) field.get(rowSet);
    } catch (ReflectiveOperationException | RuntimeException e) {
      return null;
    }
  }

  final String origin() {
    return origin;
  }

  final String destination() {
    return destination;
  }

  /** Moves up to {@code most} waiting rows to the end of {@code rows}. */
  final void drain(List<Object[]> rows, int most) {
    if (queue != null) {
      queue.drainTo(rows, most);
      return;
    }
    for (int taken = 0; taken < most; taken++) {
      Object[] row = poll();
      if (row == null) {
        return;
      }
      rows.add(row);
    }
  }

  /** The next row if one is waiting. After {@link #isDone}, null means that none will come. */
  protected abstract Object @Nullable [] poll();

  /** Whether the producer has put its last row, which may still be waiting. */
  protected abstract boolean isDone();

  /** The layout of the rows; known once one was put. */
  protected abstract RowLayout layout();

  /** Puts a row if there is room. */
  protected abstract boolean offer(RowLayout layout, Object[] row);

  protected abstract void setDone();
}
