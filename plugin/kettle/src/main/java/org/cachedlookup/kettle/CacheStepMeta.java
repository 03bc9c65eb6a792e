package org.cachedlookup.kettle;

import org.cachedlookup.settings.Form;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.BaseStepData;
import org.pentaho.di.trans.step.StepDataInterface;
import org.pentaho.di.trans.step.StepInterface;
import org.pentaho.di.trans.step.StepMeta;

/** What the three steps share. */
public abstract class CacheStepMeta extends StoredMeta {
  CacheStepMeta(Form form) {
    super(form);
  }

  @Override
  @SuppressWarnings("deprecation") // The annotation that replaces it is not read from lib/.
  public String getDialogClassName() {
    return "org.cachedlookup.kettle.ui." + getClass().getSimpleName().replace("Meta", "Dialog");
  }

  @Override
  public StepInterface getStep(
      StepMeta step, StepDataInterface data, int copy, TransMeta transMeta, Trans trans) {
    throw new UnsupportedOperationException();
  }

  @Override
  public StepDataInterface getStepData() {
    return new BaseStepData() {};
  }
}
