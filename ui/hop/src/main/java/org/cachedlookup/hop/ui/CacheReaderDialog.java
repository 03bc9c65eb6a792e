package org.cachedlookup.hop.ui;

import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.PipelineMeta;
import org.cachedlookup.hop.CacheReaderMeta;
import org.eclipse.swt.widgets.Shell;

/** The dialog of the Cache reader transform. Hop finds it by this name and constructor. */
public final class CacheReaderDialog extends HopDialog {
  public CacheReaderDialog(
      Shell parent, IVariables variables, CacheReaderMeta meta, PipelineMeta pipeline) {
    super(parent, variables, meta, pipeline);
  }
}
