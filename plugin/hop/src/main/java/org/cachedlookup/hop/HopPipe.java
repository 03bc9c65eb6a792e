package org.cachedlookup.hop;

import java.util.concurrent.TimeUnit;
import org.apache.hop.core.IRowSet;
import org.cachedlookup.route.Pipe;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** A Hop row set. */
final class HopPipe extends Pipe {
  private final IRowSet rowSet;

  HopPipe(IRowSet rowSet) {
    super(rowSet, rowSet.getOriginTransformName(), rowSet.getDestinationTransformName());
    this.rowSet = rowSet;
  }

  IRowSet rowSet() {
    return rowSet;
  }

  /** A batching row set says that it is done a moment before it hands over its last rows. */
  @Override
  protected Object @Nullable [] poll() {
    return rowSet.isDone() ? rowSet.getRow() : rowSet.getRowWait(0, TimeUnit.MILLISECONDS);
  }

  @Override
  protected boolean isDone() {
    return rowSet.isDone();
  }

  @Override
  protected RowLayout layout() {
    return new HopLayout(rowSet.getRowMeta());
  }

  @Override
  protected boolean offer(RowLayout layout, Object[] row) {
    return rowSet.putRowWait(HopLayout.meta(layout), row, 0, TimeUnit.MILLISECONDS);
  }

  @Override
  protected void setDone() {
    rowSet.setDone();
  }
}
