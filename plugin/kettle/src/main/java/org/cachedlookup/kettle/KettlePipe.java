package org.cachedlookup.kettle;

import java.util.concurrent.TimeUnit;
import org.cachedlookup.route.Pipe;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.RowSet;

/** A Kettle row set. */
final class KettlePipe extends Pipe {
  private final RowSet rowSet;

  KettlePipe(RowSet rowSet, String origin) {
    super(rowSet, origin, rowSet.getDestinationStepName());
    this.rowSet = rowSet;
  }

  RowSet rowSet() {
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
    return new KettleLayout(rowSet.getRowMeta());
  }

  @Override
  protected boolean offer(RowLayout layout, Object[] row) {
    return rowSet.putRowWait(KettleLayout.meta(layout), row, 0, TimeUnit.MILLISECONDS);
  }

  @Override
  protected void setDone() {
    rowSet.setDone();
  }
}
