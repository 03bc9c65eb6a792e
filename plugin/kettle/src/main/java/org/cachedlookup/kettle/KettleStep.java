package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cachedlookup.host.Partition;
import org.cachedlookup.route.Cluster;
import org.cachedlookup.route.ErrorHop;
import org.cachedlookup.route.HostRun;
import org.cachedlookup.route.Pipe;
import org.cachedlookup.route.RunningStep;
import org.cachedlookup.route.Wiring;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.RowSet;
import org.pentaho.di.core.exception.KettleStepException;
import org.pentaho.di.core.row.RowMeta;
import org.pentaho.di.trans.Partitioner;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.TransMeta.TransformationType;
import org.pentaho.di.trans.step.BaseStep;
import org.pentaho.di.trans.step.RowListener;
import org.pentaho.di.trans.step.StepDataInterface;
import org.pentaho.di.trans.step.StepErrorMeta;
import org.pentaho.di.trans.step.StepInterface;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.StepMetaDataCombi;
import org.pentaho.di.trans.step.StepMetaInterface;
import org.pentaho.di.trans.step.StepPartitioningMeta;
import org.pentaho.di.trans.steps.mapping.Mapping;

/** A running copy of any of the three steps. */
final class KettleStep extends BaseStep implements StepInterface {
  private final RunningStep running;

  KettleStep(
      StepMeta stepMeta, StepDataInterface data, int copy, TransMeta transMeta, Trans trans) {
    super(stepMeta, data, copy, transMeta, trans);
    StoredMeta meta = (StoredMeta) stepMeta.getStepMetaInterface();
    running =
        new RunningStep(
            meta.placed(
                transMeta, stepMeta.getName(), new KettleEnvironment(transMeta, this, this)),
            new KettleWiring());
  }

  @Override
  public boolean init(StepMetaInterface meta, StepDataInterface data) {
    return super.init(meta, data) && running.init();
  }

  @Override
  public boolean processRow(StepMetaInterface meta, StepDataInterface data) {
    return running.processRows();
  }

  @Override
  public void batchComplete() {
    running.batchComplete();
  }

  @Override
  public void stopRunning(StepMetaInterface meta, StepDataInterface data) {
    running.stop();
  }

  @Override
  public void dispose(StepMetaInterface meta, StepDataInterface data) {
    running.dispose();
    super.dispose(meta, data);
  }

  private final class KettleWiring implements Wiring {
    @Override
    public int copyNumber() {
      return getCopy();
    }

    @Override
    public HostRun run() {
      return KettleRuns.of(getTrans());
    }

    @Override
    public boolean isSingleThreaded() {
      return getTransMeta().getTransformationType() != TransformationType.Normal;
    }

    @Override
    public boolean isSafeMode() {
      return getTrans().isSafeModeEnabled();
    }

    @Override
    public boolean isPaused() {
      return KettleStep.this.isPaused();
    }

    @Override
    public @Nullable Partition partition() {
      return KettlePartitions.partition(KettleStep.this);
    }

    @Override
    public @Nullable Cluster cluster() {
      return KettleCluster.of(KettleStep.this);
    }

    @Override
    public boolean getsEveryRow(String from) {
      return KettlePartitions.getsEveryRow(getStepMeta(), getTransMeta().findStep(from));
    }

    @Override
    public RowLayout emptyLayout() {
      return new KettleLayout(new RowMeta());
    }

    @Override
    public List<Pipe> inputs() throws KettleStepException {
      waitUntilTransformationIsStarted();
      openRemoteInputStepSocketsOnce();
      return getInputRowSets().stream()
          .map(rowSet -> new KettlePipe(rowSet, origin(rowSet)))
          .collect(toList());
    }

    /** A row set from a mapping bears the name of a step inside it. */
    private String origin(RowSet rowSet) {
      for (StepMetaDataCombi copy : getTrans().getSteps()) {
        if (copy.step instanceof Mapping
            && Arrays.stream(((Mapping) copy.step).getMappingTrans().findMappingOutput())
                .anyMatch(output -> output.getOutputRowSets().contains(rowSet))) {
          return copy.stepname;
        }
      }
      return rowSet.getOriginStepName();
    }

    @Override
    public List<Pipe> outputs() {
      return getOutputRowSets().stream()
          .map(rowSet -> new KettlePipe(rowSet, getStepname()))
          .collect(toList());
    }

    @Override
    public boolean distributes() {
      return isDistributed();
    }

    @Override
    public @Nullable Partitioner partitioner(String step) {
      return KettlePartitions.partitioner(getTransMeta().findStep(step));
    }

    @Override
    public boolean hasCustomDistribution() {
      return isDistributed() && getStepMeta().getRowDistribution() != null;
    }

    @Override
    public boolean partitionsAcrossServers() {
      return getRepartitioning() != StepPartitioningMeta.PARTITIONING_METHOD_NONE
          && (KettlePartitions.isClustered(getTransMeta()) || !getRemoteOutputSteps().isEmpty());
    }

    @Override
    public void keepOutputs(List<Pipe> pipes) {
      setOutputRowSets(pipes.stream().map(pipe -> ((KettlePipe) pipe).rowSet()).collect(toList()));
    }

    @Override
    public void putRow(RowLayout layout, Object[] row) throws KettleStepException {
      KettleStep.this.putRow(KettleLayout.meta(layout), row);
    }

    @Override
    public @Nullable ErrorHop errorHop() {
      if (!getStepMeta().isDoingErrorHandling()) {
        return null;
      }
      StepErrorMeta errors = getStepMeta().getStepErrorMeta();
      return new ErrorHop(
          errors.getTargetStep().getName(),
          Const.toLong(environmentSubstitute(errors.getMaxPercentErrors()), 0),
          Const.toLong(environmentSubstitute(errors.getMinPercentRows()), 0));
    }

    @Override
    public void putError(RowLayout layout, Object[] row, String message, String fields, String code)
        throws KettleStepException {
      KettleStep.this.putError(KettleLayout.meta(layout), row, 1, message, fields, code);
    }

    @Override
    public void count(int read, int written) {
      if (getRemoteInputSteps().isEmpty() && getRemoteOutputSteps().isEmpty()) {
        setLinesRead(getLinesRead() + read);
        setLinesWritten(getLinesWritten() + written);
      } else {
        // The threads that serve the sockets change the same counters.
        IntStream.range(0, read).forEach(row -> incrementLinesRead());
        IntStream.range(0, written).forEach(row -> incrementLinesWritten());
      }
    }

    @Override
    public boolean hasListeners() {
      return !rowListeners.isEmpty();
    }

    @Override
    public void rowRead(RowLayout layout, Object[] row) throws KettleStepException {
      for (RowListener listener : rowListeners) {
        listener.rowReadEvent(KettleLayout.meta(layout), row);
      }
    }

    @Override
    public void rowWritten(RowLayout layout, Object[] row) throws KettleStepException {
      for (RowListener listener : rowListeners) {
        listener.rowWrittenEvent(KettleLayout.meta(layout), row);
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
