package org.cachedlookup.hop;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hop.core.CheckResult;
import org.apache.hop.core.ICheckResult;
import org.apache.hop.core.database.DatabaseMeta;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.metadata.api.IHopMetadata;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.pipeline.DatabaseImpact;
import org.apache.hop.pipeline.Pipeline;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.BaseTransformData;
import org.apache.hop.pipeline.transform.ITransform;
import org.apache.hop.pipeline.transform.ITransformData;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.resource.IResourceNaming;
import org.apache.hop.resource.ResourceDefinition;
import org.apache.hop.resource.ResourceEntry;
import org.apache.hop.resource.ResourceEntry.ResourceType;
import org.apache.hop.resource.ResourceReference;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.PlacedStep;
import org.cachedlookup.stored.RowLayout;
import org.cachedlookup.stored.StepDesign;
import org.jspecify.annotations.Nullable;

/** What Hop's GUI and engine ask of all three transforms. */
public abstract class CacheStepMeta extends StoredMeta {
  CacheStepMeta(Form form) {
    super(form);
  }

  /** This transform among its neighbours in {@code pipeline}, as a dialog sees it. */
  public PlacedStep placed(
      PipelineMeta pipeline, String name, IVariables variables, IHopMetadataProvider metadata) {
    return new PlacedStep(
        form(),
        name,
        settings(),
        new HopEnvironment(variables, metadata),
        new HopCanvas(pipeline, variables));
  }

  @Override
  public void getFields(
      IRowMeta row,
      String name,
      IRowMeta[] info,
      @Nullable TransformMeta next,
      IVariables variables,
      IHopMetadataProvider metadata) {
    getFields(
        Objects.requireNonNullElseGet(pipeline(), PipelineMeta::new),
        row,
        name,
        info,
        next,
        variables,
        metadata);
  }

  @Override
  public void getFields(
      PipelineMeta pipeline,
      IRowMeta row,
      String name,
      IRowMeta[] info,
      @Nullable TransformMeta next,
      IVariables variables,
      IHopMetadataProvider metadata) {
    RowLayout layout =
        new StepDesign(placed(pipeline, name, variables, metadata))
            .layout(new HopLayout(row.clone()), next == null ? null : next.getName());
    row.setValueMetaList(new ArrayList<>(HopLayout.meta(layout).getValueMetaList()));
  }

  @Override
  public @Nullable String exportResources(
      IVariables variables,
      Map<String, ResourceDefinition> definitions,
      IResourceNaming naming,
      IHopMetadataProvider metadata) {
    setSettings(
        StepDesign.exported(
            settings(),
            new HopEnvironment(variables, metadata),
            file -> naming.nameResource(file, variables, true)));
    return null;
  }

  @Override
  public List<ResourceReference> getResourceDependencies(
      IVariables variables, TransformMeta transform) {
    return List.of(
        new ResourceReference(
            transform,
            StepDesign.files(settings()).stream()
                .map(file -> new ResourceEntry(variables.resolve(file), ResourceType.FILE))
                .toList()));
  }

  @Override
  public Map<Class<? extends IHopMetadata>, List<String>> getResourceMetaDataDependencies() {
    String connection = settings().get(Tags.CONNECTION);
    return connection.isEmpty() ? Map.of() : Map.of(DatabaseMeta.class, List.of(connection));
  }

  @Override
  public void check(
      List<ICheckResult> remarks,
      PipelineMeta pipeline,
      TransformMeta transform,
      IRowMeta previous,
      String[] input,
      String[] output,
      IRowMeta info,
      IVariables variables,
      IHopMetadataProvider metadata) {
    new StepDesign(placed(pipeline, transform.getName(), variables, metadata))
        .verify(
            (ok, text) ->
                remarks.add(
                    new CheckResult(
                        ok ? ICheckResult.TYPE_RESULT_OK : ICheckResult.TYPE_RESULT_ERROR,
                        text,
                        transform)));
  }

  @Override
  public void analyseImpact(
      IVariables variables,
      List<DatabaseImpact> impact,
      PipelineMeta pipeline,
      TransformMeta transform,
      IRowMeta previous,
      String[] input,
      String[] output,
      IRowMeta info,
      IHopMetadataProvider metadata) {
    PlacedStep placed = placed(pipeline, transform.getName(), variables, metadata);
    new StepDesign(placed)
        .impact(
            (writes, table, column, field, sql, remark) ->
                impact.add(
                    new DatabaseImpact(
                        writes ? DatabaseImpact.TYPE_IMPACT_WRITE : DatabaseImpact.TYPE_IMPACT_READ,
                        pipeline.getName(),
                        placed.name(),
                        placed.resolved(Tags.CONNECTION),
                        table,
                        column,
                        field,
                        placed.name(),
                        sql,
                        remark)));
  }

  @Override
  public String getDialogClassName() {
    return "org.cachedlookup.hop.ui." + getClass().getSimpleName().replace("Meta", "Dialog");
  }

  @Override
  public ITransform createTransform(
      TransformMeta transform,
      ITransformData data,
      int copy,
      PipelineMeta pipelineMeta,
      Pipeline pipeline) {
    return new HopTransform(transform, this, data, copy, pipelineMeta, pipeline);
  }

  @Override
  public ITransformData createTransformData() {
    return new BaseTransformData() {};
  }
}
