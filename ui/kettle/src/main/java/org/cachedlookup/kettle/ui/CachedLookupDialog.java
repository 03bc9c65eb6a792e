package org.cachedlookup.kettle.ui;

import org.eclipse.swt.widgets.Shell;
import org.pentaho.di.trans.TransMeta;

/** The dialog of the Cached lookup step. Spoon finds it by this name and constructor. */
public final class CachedLookupDialog extends SpoonDialog {
  public CachedLookupDialog(Shell parent, Object meta, TransMeta transMeta, String step) {
    super(parent, meta, transMeta, step);
  }
}
