package org.cachedlookup.hop;

import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.engine.IPipelineEngine;
import org.apache.hop.pipeline.transform.ITransform;
import org.apache.hop.workflow.WorkflowMeta;
import org.apache.hop.workflow.engine.IWorkflowEngine;
import org.cachedlookup.route.HostRun;
import org.jspecify.annotations.Nullable;

/** Running pipelines and workflows, each of which either kind may have started. */
final class HopRuns {
  private HopRuns() {}

  static HostRun of(IPipelineEngine<PipelineMeta> pipeline) {
    return new HostRun(
        pipeline.getPipelineMeta().getName(),
        pipeline.getExtensionDataMap(),
        pipeline::setVariable,
        parent(pipeline.getParentPipeline(), pipeline.getParentWorkflow())) {
      @Override
      public void whenFinished(Runnable action) {
        pipeline.addExecutionFinishedListener(finished -> action.run());
      }

      @Override
      protected boolean isCutShort() {
        return pipeline.isStopped()
            || pipeline.getComponents().stream()
                .anyMatch(
                    copy ->
                        copy.getErrors() > 0
                            || (copy instanceof ITransform transform && transform.isStopped()));
      }
    };
  }

  private static HostRun of(IWorkflowEngine<WorkflowMeta> workflow) {
    return new HostRun(
        workflow.getWorkflowName(),
        workflow.getExtensionDataMap(),
        workflow::setVariable,
        parent(workflow.getParentPipeline(), workflow.getParentWorkflow())) {
      @Override
      public void whenFinished(Runnable action) {
        workflow.addExecutionFinishedListener(finished -> action.run());
      }

      @Override
      protected boolean isCutShort() {
        return workflow.isStopped();
      }
    };
  }

  private static @Nullable HostRun parent(
      @Nullable IPipelineEngine<PipelineMeta> pipeline,
      @Nullable IWorkflowEngine<WorkflowMeta> workflow) {
    return pipeline != null ? of(pipeline) : workflow != null ? of(workflow) : null;
  }
}
