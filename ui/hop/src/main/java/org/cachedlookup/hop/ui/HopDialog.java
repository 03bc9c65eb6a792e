package org.cachedlookup.hop.ui;

import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.ui.pipeline.transform.BaseTransformDialog;
import org.cachedlookup.hop.CacheStepMeta;
import org.cachedlookup.ui.designer.EditedStep;
import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.dialog.StepDialogs;
import org.cachedlookup.ui.window.StepWindow;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Hands a transform to the shared dialogs. */
abstract class HopDialog extends BaseTransformDialog {
  HopDialog(Shell parent, IVariables variables, CacheStepMeta meta, PipelineMeta pipeline) {
    super(parent, variables, meta, pipeline);
  }

  @Override
  public @Nullable String open() {

    Widgets widgets =
        new HopWidgets(variables, metadataProvider, transformMeta.getTransformPluginId());
    EditedStep step = new HopStep(pipelineMeta, transformMeta, variables, metadataProvider);
    StepWindow window = StepDialogs.create(getParent(), widgets, step);
    // Hop raises this shell when the transform is opened a second time.
    shell = window.shell();
    return window.open();
  }
}
