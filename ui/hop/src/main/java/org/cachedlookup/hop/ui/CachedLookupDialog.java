package org.cachedlookup.hop.ui;

import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.PipelineMeta;
import org.cachedlookup.hop.CachedLookupMeta;
import org.eclipse.swt.widgets.Shell;

/** The dialog of the Cached lookup transform. Hop finds it by this name and constructor. */
public final class CachedLookupDialog extends HopDialog {
  public CachedLookupDialog(
      Shell parent, IVariables variables, CachedLookupMeta meta, PipelineMeta pipeline) {
    super(parent, variables, meta, pipeline);
  }
}
