package org.cachedlookup.route;

import java.util.List;
import org.cachedlookup.host.Partition;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** What an adapter exposes of one running step copy. */
public interface Wiring {
  /** Says which copy of a partitioned step takes a row. */
  interface Partitioner {
    int EVERY_COPY = -1;

    int copyFor(RowLayout layout, Object[] row) throws Exception;
  }

  int copyNumber();

  HostRun run();

  boolean isSingleThreaded();

  boolean isSafeMode();

  boolean isPaused();

  @Nullable Partition partition();

  /** Null unless this is one server's part of a clustered run. */
  default @Nullable Cluster cluster() {
    return null;
  }

  /** Whether each copy of this step gets every row of the step {@code from}. */
  boolean getsEveryRow(String from);

  RowLayout emptyLayout();

  /** Asked for once, when rows start to move: mappings and remote steps connect after init. */
  List<Pipe> inputs() throws Exception;

  /** Asked for once, when rows start to move. May include pipes to the error step. */
  List<Pipe> outputs();

  /** Whether main rows are dealt out among the hops, rather than copied to each. */
  boolean distributes();

  /** Null unless that next step is partitioned. */
  @Nullable Partitioner partitioner(String step);

  /** Whether a plugin distributes the rows, which only {@link #putRow} can do. */
  boolean hasCustomDistribution();

  /** Whether rows are partitioned across servers, which only {@link #putRow} can do. */
  boolean partitionsAcrossServers();

  /** Leaves the host only these pipes to put rows in. */
  void keepOutputs(List<Pipe> pipes);

  /** The host's own way out, which counts the row and tells the listeners. */
  void putRow(RowLayout layout, Object[] row) throws Exception;

  /** Null where error handling is off. */
  @Nullable ErrorHop errorHop();

  void putError(RowLayout layout, Object[] row, String message, String fields, String code)
      throws Exception;

  /** Adds to the step's counters. */
  void count(int read, int written);

  /** Whether a preview, a debugger or a parent step listens. That can change during the run. */
  boolean hasListeners();

  void rowRead(RowLayout layout, Object[] row) throws Exception;

  void rowWritten(RowLayout layout, Object[] row) throws Exception;

  /** Tells the next steps that no more rows will come. */
  void finish();

  /** Logs the failure, with the cause's stack trace if one is given, and stops the run. */
  void fail(String message, @Nullable Throwable cause);
}
