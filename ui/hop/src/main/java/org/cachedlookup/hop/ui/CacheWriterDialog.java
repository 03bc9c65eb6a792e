package org.cachedlookup.hop.ui;

import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.PipelineMeta;
import org.cachedlookup.hop.CacheWriterMeta;
import org.eclipse.swt.widgets.Shell;

/** The dialog of the Cache writer transform. Hop finds it by this name and constructor. */
public final class CacheWriterDialog extends HopDialog {
  public CacheWriterDialog(
      Shell parent, IVariables variables, CacheWriterMeta meta, PipelineMeta pipeline) {
    super(parent, variables, meta, pipeline);
  }
}
