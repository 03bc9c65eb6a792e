package org.cachedlookup.kettle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Rows;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.exception.KettleStepException;
import org.pentaho.di.core.exception.KettleValueException;
import org.pentaho.di.core.logging.KettleLogStore;
import org.pentaho.di.core.row.RowMeta;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.row.ValueMetaInterface;
import org.pentaho.di.core.row.value.ValueMetaFactory;
import org.pentaho.di.job.Job;
import org.pentaho.di.trans.RowProducer;
import org.pentaho.di.trans.SingleThreadedTransExecutor;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.RowAdapter;
import org.pentaho.di.trans.step.StepInterface;

/** A run of a transformation. */
final class KettleExecution extends Execution {
  private final Trans trans;
  private final boolean singleThreaded;
  private SingleThreadedTransExecutor executor;

  KettleExecution(Flow flow, TransMeta transMeta, Job job) {
    super(flow);
    singleThreaded = flow.singleThreaded;
    trans = new Trans(transMeta, job);
    if (job != null) {
      trans.setParentJob(job);
    }
    trans.setSafeModeEnabled(flow.safeMode);
    flow.variables.forEach(trans::setVariable);
  }

  Trans trans() {
    return trans;
  }

  @Override
  protected boolean prepare() {
    try {
      trans.prepareExecution(null);
      return true;
    } catch (KettleException e) {
      trans.getLogChannel().logError(e.getMessage());
      return false;
    }
  }

  @Override
  protected Inlet inlet(String step, int copy, Rows rows) throws KettleException {
    RowMetaInterface meta =
        KettleLayout.meta(new KettleLayout(new RowMeta()).only(rows.fields, step));
    for (int field = 0; field < meta.size(); field++) {
      ValueMetaInterface value = meta.getValueMeta(field);
      if (rows.storage == Rows.Storage.LAZY) {
        value.setStorageMetadata(
            ValueMetaFactory.cloneValueMeta(value, ValueMetaInterface.TYPE_STRING));
        value.setStorageType(ValueMetaInterface.STORAGE_TYPE_BINARY_STRING);
      } else if (rows.storage == Rows.Storage.INDEXED) {
        value.setIndex(rows.index.get(field).toArray());
        value.setStorageType(ValueMetaInterface.STORAGE_TYPE_INDEXED);
      }
    }
    RowProducer producer = trans.addRowProducer(step, copy);
    return new Inlet() {
      @Override
      public boolean offer(Object[] row) {
        return producer.getRowSet().putRow(meta, row);
      }

      @Override
      public void close() {
        producer.finished();
      }
    };
  }

  @Override
  protected void listen(String step, Listener listener) {
    for (StepInterface copy : trans.findBaseSteps(step)) {
      copy.addRowListener(
          new RowAdapter() {
            @Override
            public void rowWrittenEvent(RowMetaInterface meta, Object[] row)
                throws KettleStepException {
              List<Object> values = new ArrayList<>();
              try {
                for (ValueMetaInterface value : meta.getValueMetaList()) {
                  Object stored = row[values.size()];
                  values.add(stored == null ? null : value.convertToNormalStorageType(stored));
                }
              } catch (KettleValueException e) {
                values.add(new String((byte[]) row[values.size()], UTF_8));
              }
              listener.heard(copy.getCopy(), () -> new KettleLayout(meta).fields(), values);
            }
          });
    }
  }

  @Override
  protected void startThreads() throws KettleException {
    trans.startThreads();
    if (singleThreaded) {
      executor = new SingleThreadedTransExecutor(trans);
      assertTrue(executor.init());
    }
  }

  @Override
  public void iterate() throws KettleException {
    executor.oneIteration();
  }

  @Override
  protected void end() throws KettleException {
    if (singleThreaded) {
      executor.dispose();
    } else {
      trans.waitUntilFinished();
    }
  }

  @Override
  public void pause(boolean paused) {
    if (paused) {
      trans.pauseRunning();
    } else {
      trans.resumeRunning();
    }
  }

  @Override
  public void stop() {
    trans.stopAll();
  }

  @Override
  public void safeStop() {
    trans.safeStop();
  }

  @Override
  public boolean isStopped() {
    return trans.isStopped();
  }

  @Override
  public long errors() {
    return trans.getErrors();
  }

  @Override
  public String log() {
    return KettleLogStore.getAppender().getBuffer(trans.getLogChannelId(), false).toString();
  }

  @Override
  public String variable(String name) {
    return (trans.getParentJob() == null ? trans : trans.getParentJob()).getVariable(name);
  }

  @Override
  public List<Long> counters(String step) {
    return Stream.<ToLongFunction<StepInterface>>of(
            StepInterface::getLinesRead,
            StepInterface::getLinesWritten,
            StepInterface::getLinesRejected)
        .map(counter -> trans.findBaseSteps(step).stream().mapToLong(counter).sum())
        .collect(toList());
  }
}
