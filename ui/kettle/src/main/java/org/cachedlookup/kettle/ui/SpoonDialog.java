package org.cachedlookup.kettle.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.dialog.StepDialogs;
import org.cachedlookup.ui.window.StepWindow;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.layout.FormAttachment;
import org.eclipse.swt.layout.FormData;
import org.eclipse.swt.layout.FormLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepDialogInterface;
import org.pentaho.di.trans.step.StepMetaInterface;
import org.pentaho.di.ui.trans.step.BaseStepDialog;

/** Hands a step to the shared dialogs. */
abstract class SpoonDialog extends BaseStepDialog implements StepDialogInterface {
  SpoonDialog(Shell parent, Object meta, TransMeta transMeta, String step) {
    super(parent, (StepMetaInterface) meta, transMeta, step);
  }

  @Override
  public @Nullable String open() {
    Widgets widgets = new SpoonWidgets(transMeta, stepMeta.getStepID(), this::connectionLine);
    StepWindow window =
        StepDialogs.create(getParent(), widgets, new SpoonStep(transMeta, stepMeta));
    shell = window.shell();
    return window.open();
  }

  /** Kettle's line brings a label, which gets no width here. */
  private Composite connectionLine(Composite parent) {

    Composite line = new Composite(parent, SWT.NONE);
    props.setLook(line);
    line.setLayout(new FormLayout());
    CCombo names = addConnectionLine(line, null, 0, Const.MARGIN);
    names.setEditable(true);
    ((FormData) names.getLayoutData()).bottom = new FormAttachment(100);
    // Kettle makes the buttons first and from the right, which is then the order of the Tab key.
    List<Control> order = new ArrayList<>(List.of(line.getChildren()));
    order.removeIf(Label.class::isInstance);
    Collections.swap(order, 0, 3);
    Collections.swap(order, 1, 2);
    line.setTabList(order.toArray(new Control[0]));
    return line;
  }
}
