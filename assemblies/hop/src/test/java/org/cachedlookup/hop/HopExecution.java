package org.cachedlookup.hop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.exception.HopTransformException;
import org.apache.hop.core.exception.HopValueException;
import org.apache.hop.core.logging.HopLogStore;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.IValueMeta;
import org.apache.hop.core.row.RowMeta;
import org.apache.hop.core.row.value.ValueMetaFactory;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.RowProducer;
import org.apache.hop.pipeline.SingleThreadedPipelineExecutor;
import org.apache.hop.pipeline.engines.local.LocalPipelineEngine;
import org.apache.hop.pipeline.engines.local.LocalPipelineRunConfiguration;
import org.apache.hop.pipeline.transform.ITransform;
import org.apache.hop.pipeline.transform.RowAdapter;
import org.apache.hop.workflow.WorkflowMeta;
import org.apache.hop.workflow.engine.IWorkflowEngine;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Rows;

/** A run of a pipeline. */
final class HopExecution extends Execution {
  private final LocalPipelineEngine pipeline;
  private final boolean singleThreaded;
  private SingleThreadedPipelineExecutor executor;

  HopExecution(
      Flow flow, PipelineMeta meta, IVariables variables, IWorkflowEngine<WorkflowMeta> workflow) {
    super(flow);
    singleThreaded = flow.singleThreaded;
    pipeline = new LocalPipelineEngine(meta, variables, workflow);
    if (workflow != null) {
      pipeline.setParentWorkflow(workflow);
    }
    pipeline.setMetadataProvider(meta.getMetadataProvider());
    var options =
        (LocalPipelineRunConfiguration)
            pipeline.getPipelineRunConfiguration().getEngineRunConfiguration();
    options.setRowSetSize("" + flow.buffer);
    options.setSafeModeEnabled(flow.safeMode);
    options.setTransactional(flow.transactional);
  }

  @Override
  protected boolean prepare() {
    try {
      pipeline.prepareExecution();
      return true;
    } catch (HopException e) {
      pipeline.getLogChannel().logError(e.getMessage());
      return false;
    }
  }

  @Override
  protected Inlet inlet(String step, int copy, Rows rows) throws HopException {
    IRowMeta meta = HopLayout.meta(new HopLayout(new RowMeta()).only(rows.fields, step));
    for (int field = 0; field < meta.size(); field++) {
      IValueMeta value = meta.getValueMeta(field);
      if (rows.storage == Rows.Storage.LAZY) {
        value.setStorageMetadata(ValueMetaFactory.cloneValueMeta(value, IValueMeta.TYPE_STRING));
        value.setStorageType(IValueMeta.STORAGE_TYPE_BINARY_STRING);
      } else if (rows.storage == Rows.Storage.INDEXED) {
        value.setIndex(rows.index.get(field).toArray());
        value.setStorageType(IValueMeta.STORAGE_TYPE_INDEXED);
      }
    }
    RowProducer producer = pipeline.addRowProducer(step, copy);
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
    for (ITransform copy : pipeline.getTransforms(step)) {
      copy.addRowListener(
          new RowAdapter() {
            @Override
            public void rowWrittenEvent(IRowMeta meta, Object[] row) throws HopTransformException {
              List<Object> values = new ArrayList<>();
              try {
                for (IValueMeta value : meta.getValueMetaList()) {
                  Object stored = row[values.size()];
                  values.add(stored == null ? null : value.convertToNormalStorageType(stored));
                }
              } catch (HopValueException e) {
                values.add(new String((byte[]) row[values.size()], UTF_8));
              }
              listener.heard(copy.getCopy(), () -> new HopLayout(meta).fields(), values);
            }
          });
    }
  }

  @Override
  protected void startThreads() throws HopException {
    pipeline.startThreads();
    if (singleThreaded) {
      executor = new SingleThreadedPipelineExecutor(pipeline);
      assertTrue(executor.init());
    }
  }

  @Override
  public void iterate() throws HopException {
    executor.oneIteration();
  }

  @Override
  protected void end() throws HopException {
    if (singleThreaded) {
      executor.dispose();
    } else {
      pipeline.waitUntilFinished();
    }
  }

  @Override
  public void pause(boolean paused) {
    if (paused) {
      pipeline.pauseExecution();
    } else {
      pipeline.resumeExecution();
    }
  }

  @Override
  public void stop() {
    pipeline.stopAll();
  }

  @Override
  public void safeStop() {
    pipeline.safeStop();
  }

  @Override
  public boolean isStopped() {
    return pipeline.isStopped();
  }

  @Override
  public long errors() {
    return pipeline.getErrors();
  }

  @Override
  public String log() {
    return HopLogStore.getAppender().getBuffer(pipeline.getLogChannelId(), false).toString();
  }

  @Override
  public String variable(String name) {
    return (pipeline.getParentWorkflow() == null ? pipeline : pipeline.getParentWorkflow())
        .getVariable(name);
  }

  @Override
  public List<Long> counters(String step) {
    return Stream.<ToLongFunction<ITransform>>of(
            ITransform::getLinesRead, ITransform::getLinesWritten, ITransform::getLinesRejected)
        .map(counter -> pipeline.getTransforms(step).stream().mapToLong(counter).sum())
        .toList();
  }
}
