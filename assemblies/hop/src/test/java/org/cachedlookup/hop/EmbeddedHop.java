package org.cachedlookup.hop;

import static java.util.stream.Collectors.toList;

import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.hop.core.Result;
import org.apache.hop.core.database.DatabaseMeta;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.logging.HopLogStore;
import org.apache.hop.core.logging.LoggingRegistry;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.variables.Variables;
import org.apache.hop.core.xml.XmlHandler;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.metadata.serializer.memory.MemoryMetadataProvider;
import org.apache.hop.partition.PartitionSchema;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.workflow.WorkflowHopMeta;
import org.apache.hop.workflow.WorkflowMeta;
import org.apache.hop.workflow.action.ActionBase;
import org.apache.hop.workflow.action.ActionMeta;
import org.apache.hop.workflow.actions.start.ActionStart;
import org.apache.hop.workflow.engine.IWorkflowEngine;
import org.apache.hop.workflow.engines.local.LocalWorkflowEngine;
import org.cachedlookup.harness.CountingDriver;
import org.cachedlookup.harness.Design;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.harness.Host;

/** Hop's local engine, which finds the transforms by their index on the class path. */
public final class EmbeddedHop implements Host {
  private static final ThreadLocal<IWorkflowEngine<WorkflowMeta>> WORKFLOW = new ThreadLocal<>();

  public EmbeddedHop() throws HopException {
    org.apache.hop.core.HopEnvironment.init();
  }

  static IHopMetadataProvider metadata(Flow flow) throws HopException {
    DatabaseMeta database =
        new DatabaseMeta(Flow.CONNECTION, "NONE", "Native", "", "any", "", "", "");
    database.setManualUrl(flow.url);
    database.getAttributes().put("CUSTOM_DRIVER_CLASS", CountingDriver.class.getName());
    database.getAttributes().putAll(flow.connectionAttributes);
    IHopMetadataProvider metadata = new MemoryMetadataProvider();
    metadata.getSerializer(DatabaseMeta.class).save(database);
    metadata
        .getSerializer(PartitionSchema.class)
        .save(
            new PartitionSchema(
                "thirds",
                IntStream.range(0, Flow.PARTITIONS).mapToObj(id -> "p" + id).collect(toList())));
    return metadata;
  }

  static PipelineMeta parse(String xml, IHopMetadataProvider metadata) throws HopException {
    PipelineMeta pipeline =
        new PipelineMeta(XmlHandler.loadXmlString(xml, PipelineMeta.XML_TAG), metadata);
    pipeline.setMetadataProvider(metadata);
    return pipeline;
  }

  private static IVariables variables(Flow flow) {
    IVariables variables = Variables.getADefaultVariableSpace();
    variables.setVariables(flow.variables);
    return variables;
  }

  @Override
  public Design open(Flow flow) throws HopException {
    return new HopDesign(parse(FlowXml.hpl(flow), metadata(flow)), variables(flow));
  }

  @Override
  public Execution load(Flow flow) throws HopException {
    return new HopExecution(
        flow, parse(FlowXml.hpl(flow), metadata(flow)), variables(flow), WORKFLOW.get());
  }

  @Override
  public <T> T inJob(Callable<T> body) throws Exception {
    FutureTask<T> task = new FutureTask<>(body);
    ActionMeta start = new ActionMeta(new ActionStart("start"));
    ActionMeta action = new ActionMeta(new Body(task));
    WorkflowMeta workflowMeta = new WorkflowMeta();
    workflowMeta.setName("workflow " + UUID.randomUUID());
    workflowMeta.addAction(start);
    workflowMeta.addAction(action);
    workflowMeta.addWorkflowHop(new WorkflowHopMeta(start, action));
    LocalWorkflowEngine workflow = new LocalWorkflowEngine(workflowMeta);
    workflow.setMetadataProvider(new MemoryMetadataProvider());
    workflow.startExecution();
    HopLogStore.discardLines(workflow.getLogChannelId(), true);
    LoggingRegistry.getInstance().removeIncludingChildren(workflow.getLogChannelId());
    return task.get(0, TimeUnit.SECONDS);
  }

  @Override
  public String property(String suffix) {
    return "HOP_" + suffix;
  }

  private static final class Body extends ActionBase {
    private final Runnable body;

    Body(Runnable body) {
      super("body", "");
      this.body = body;
    }

    @Override
    public Result execute(Result result, int number) {
      WORKFLOW.set(getParentWorkflow());
      body.run();
      WORKFLOW.remove();
      return result;
    }
  }
}
