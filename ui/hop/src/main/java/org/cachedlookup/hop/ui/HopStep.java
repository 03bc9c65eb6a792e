package org.cachedlookup.hop.ui;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.cachedlookup.hop.CacheStepMeta;
import org.cachedlookup.hop.HopCanvas;
import org.cachedlookup.hop.HopEnvironment;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Canvas;
import org.cachedlookup.ui.designer.EditedStep;

/** A transform of a Hop pipeline, as its dialog sees it. */
record HopStep(
    PipelineMeta pipeline,
    TransformMeta transform,
    IVariables variables,
    IHopMetadataProvider metadata)
    implements EditedStep {
  @Override
  public String transformationName() {
    return Objects.toString(pipeline.getName(), "");
  }

  @Override
  public String name() {
    return transform.getName();
  }

  @Override
  public Form form() {
    return meta().form();
  }

  @Override
  public Settings settings() {
    return meta().settings();
  }

  @Override
  public void change(Settings settings) {
    meta().setSettings(settings);
    meta().setChanged();
  }

  @Override
  public Canvas canvas() {
    return new HopCanvas(pipeline, variables);
  }

  @Override
  public Environment environment(BooleanSupplier stopped) {
    return new HopEnvironment(variables, metadata) {
      @Override
      public boolean isStopped() {
        return stopped.getAsBoolean();
      }
    };
  }

  private CacheStepMeta meta() {
    return (CacheStepMeta) transform.getTransform();
  }
}
