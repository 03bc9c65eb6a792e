package org.cachedlookup.hop;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Optional;
import org.apache.hop.core.Const;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.row.RowMeta;
import org.apache.hop.pipeline.Pipeline;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.BaseTransform;
import org.apache.hop.pipeline.transform.IRowListener;
import org.apache.hop.pipeline.transform.ITransformData;
import org.apache.hop.pipeline.transform.TransformErrorMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.cachedlookup.host.Partition;
import org.cachedlookup.route.ErrorHop;
import org.cachedlookup.route.HostRun;
import org.cachedlookup.route.Pipe;
import org.cachedlookup.route.RunningStep;
import org.cachedlookup.route.Wiring;
import org.cachedlookup.stored.PlacedStep;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** A running copy of any of the three transforms. */
final class HopTransform extends BaseTransform<CacheStepMeta, ITransformData> {
  /** Made at init, because Hop hands over the metadata provider after construction. */
  private volatile @Nullable RunningStep running;

  HopTransform(
      TransformMeta transform,
      CacheStepMeta meta,
      ITransformData data,
      int copy,
      PipelineMeta pipelineMeta,
      Pipeline pipeline) {
    super(transform, meta, data, copy, pipelineMeta, pipeline);
  }

  @Override
  public boolean init() {
    if (running == null && super.init()) {
      running =
          new RunningStep(
              new PlacedStep(
                  meta.form(),
                  getTransformName(),
                  meta.settings(),
                  new HopEnvironment(this),
                  new HopCanvas(getPipelineMeta(), this)),
              new HopWiring());
    }
    return running != null && running.init();
  }

  @Override
  public boolean processRow() {
    return requireNonNull(running).processRows();
  }

  @Override
  public void batchComplete() {
    requireNonNull(running).batchComplete();
  }

  @Override
  public void stopRunning() {
    Optional.ofNullable(running).ifPresent(RunningStep::stop);
  }

  @Override
  public void dispose() {
    Optional.ofNullable(running).ifPresent(RunningStep::dispose);
    super.dispose();
  }

  private final class HopWiring implements Wiring {
    @Override
    public int copyNumber() {
      return getCopy();
    }

    @Override
    public HostRun run() {
      return HopRuns.of(getPipeline());
    }

    @Override
    public boolean isSingleThreaded() {
      return getPipelineMeta().getPipelineType() != PipelineMeta.PipelineType.Normal;
    }

    @Override
    public boolean isSafeMode() {
      return getPipeline().isSafeModeEnabled();
    }

    @Override
    public boolean isPaused() {
      return HopTransform.this.isPaused();
    }

    @Override
    public @Nullable Partition partition() {
      return HopPartitions.partition(HopTransform.this);
    }

    @Override
    public boolean getsEveryRow(String from) {
      return HopPartitions.getsEveryRow(
          getTransformMeta(), getPipelineMeta().findTransform(from), HopTransform.this);
    }

    @Override
    public RowLayout emptyLayout() {
      return new HopLayout(new RowMeta());
    }

    @Override
    public List<Pipe> inputs() {
      waitUntilPipelineIsStarted();
      return getInputRowSets().stream().<Pipe>map(HopPipe::new).toList();
    }

    @Override
    public List<Pipe> outputs() {
      return getOutputRowSets().stream().<Pipe>map(HopPipe::new).toList();
    }

    @Override
    public boolean distributes() {
      return isDistributed();
    }

    @Override
    public @Nullable Partitioner partitioner(String step) {
      return HopPartitions.partitioner(getPipelineMeta().findTransform(step), HopTransform.this);
    }

    @Override
    public boolean hasCustomDistribution() {
      return isDistributed() && getTransformMeta().getRowDistribution() != null;
    }

    @Override
    public boolean partitionsAcrossServers() {
      return false;
    }

    @Override
    public void keepOutputs(List<Pipe> pipes) {
      setOutputRowSets(pipes.stream().map(pipe -> ((HopPipe) pipe).rowSet()).collect(toList()));
    }

    @Override
    public void putRow(RowLayout layout, Object[] row) throws HopTransformException {
      HopTransform.this.putRow(HopLayout.meta(layout), row);
    }

    @Override
    public @Nullable ErrorHop errorHop() {
      if (!getTransformMeta().isDoingErrorHandling()) {
        return null;
      }
      TransformErrorMeta errors = getTransformMeta().getTransformErrorMeta();
      return new ErrorHop(
          errors.getTargetTransform().getName(),
          Const.toLong(resolve(errors.getMaxPercentErrors()), 0),
          Const.toLong(resolve(errors.getMinPercentRows()), 0));
    }

    @Override
    public void putError(RowLayout layout, Object[] row, String message, String fields, String code)
        throws HopTransformException {
      HopTransform.this.putError(HopLayout.meta(layout), row, 1, message, fields, code);
    }

    @Override
    public void count(int read, int written) {
      setLinesRead(getLinesRead() + read);
      setLinesWritten(getLinesWritten() + written);
    }

    @Override
    public boolean hasListeners() {
      return !rowListeners.isEmpty();
    }

    @Override
    public void rowRead(RowLayout layout, Object[] row) throws HopTransformException {
      for (IRowListener listener : rowListeners) {
        listener.rowReadEvent(HopLayout.meta(layout), row);
      }
    }

    @Override
    public void rowWritten(RowLayout layout, Object[] row) throws HopTransformException {
      for (IRowListener listener : rowListeners) {
        listener.rowWrittenEvent(HopLayout.meta(layout), row);
      }
    }

    @Override
    public void finish() {
      setOutputDone();
    }

    @Override
    public void fail(String message, @Nullable Throwable cause) {
      logError(cause == null ? message : Const.getStackTracker(cause));
      setErrors(1);
      stopAll();
    }
  }
}
