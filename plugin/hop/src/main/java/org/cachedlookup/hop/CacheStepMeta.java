package org.cachedlookup.hop;

import org.cachedlookup.settings.Form;

/** What the three transforms share. */
public abstract class CacheStepMeta extends StoredMeta {
  CacheStepMeta(Form form) {
    super(form);
  }

  @Override
  public String getDialogClassName() {
    return "org.cachedlookup.hop.ui." + getClass().getSimpleName().replace("Meta", "Dialog");
  }
}
