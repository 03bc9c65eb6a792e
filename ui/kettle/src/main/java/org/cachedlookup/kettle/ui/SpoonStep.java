package org.cachedlookup.kettle.ui;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.cachedlookup.host.Environment;
import org.cachedlookup.kettle.CacheStepMeta;
import org.cachedlookup.kettle.KettleCanvas;
import org.cachedlookup.kettle.KettleEnvironment;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Canvas;
import org.cachedlookup.ui.designer.EditedStep;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepMeta;

/** A step of a Kettle transformation, as its dialog sees it. */
final class SpoonStep implements EditedStep {
  private final TransMeta transMeta;
  private final StepMeta step;
  private final CacheStepMeta meta;

  SpoonStep(TransMeta transMeta, StepMeta step) {
    this.transMeta = transMeta;
    this.step = step;
    this.meta = (CacheStepMeta) step.getStepMetaInterface();
  }

  @Override
  public String transformationName() {
    return Objects.toString(transMeta.getName(), "");
  }

  @Override
  public String name() {
    return step.getName();
  }

  @Override
  public Form form() {
    return meta.form();
  }

  @Override
  public Settings settings() {
    return meta.settings();
  }

  @Override
  public void change(Settings settings) {
    meta.setSettings(settings);
    meta.setChanged();
  }

  @Override
  public Canvas canvas() {
    return new KettleCanvas(transMeta);
  }

  @Override
  public Environment environment(BooleanSupplier stopped) {
    return new KettleEnvironment(transMeta) {
      @Override
      public boolean isStopped() {
        return stopped.getAsBoolean();
      }
    };
  }
}
