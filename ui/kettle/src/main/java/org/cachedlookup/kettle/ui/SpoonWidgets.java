package org.cachedlookup.kettle.ui;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.cachedlookup.design.Sample;
import org.cachedlookup.kettle.KettleLayout;
import org.cachedlookup.ui.designer.Grid;
import org.cachedlookup.ui.designer.GridColumn;
import org.cachedlookup.ui.designer.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FormLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.core.Props;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.ui.core.ConstUI;
import org.pentaho.di.ui.core.FormDataBuilder;
import org.pentaho.di.ui.core.PropsUI;
import org.pentaho.di.ui.core.dialog.EnterSelectionDialog;
import org.pentaho.di.ui.core.dialog.PreviewRowsDialog;
import org.pentaho.di.ui.core.gui.GUIResource;
import org.pentaho.di.ui.core.gui.WindowProperty;
import org.pentaho.di.ui.core.widget.ColumnInfo;
import org.pentaho.di.ui.core.widget.ComboVar;
import org.pentaho.di.ui.core.widget.PasswordTextVar;
import org.pentaho.di.ui.core.widget.StyledTextComp;
import org.pentaho.di.ui.core.widget.TableView;
import org.pentaho.di.ui.core.widget.TextVar;
import org.pentaho.di.ui.trans.steps.tableinput.SQLValuesHighlight;

/** Spoon's widgets. */
final class SpoonWidgets implements Widgets {
  private final PropsUI props = PropsUI.getInstance();
  private final TransMeta transMeta;
  private final String pluginId;
  private final UnaryOperator<Composite> connectionLine;

  SpoonWidgets(TransMeta transMeta, String pluginId, UnaryOperator<Composite> connectionLine) {
    this.transMeta = transMeta;
    this.pluginId = pluginId;
    this.connectionLine = connectionLine;
  }

  @Override
  public String vocabulary() {
    return "kettle";
  }

  @Override
  public void style(Control control) {
    props.setLook(
        control,
        control instanceof CTabFolder ? Props.WIDGET_STYLE_TAB : Props.WIDGET_STYLE_DEFAULT);
  }

  @Override
  public int margin() {
    return Const.MARGIN;
  }

  @Override
  public Image stepImage() {
    return requireNonNull(GUIResource.getInstance().getImagesSteps().get(pluginId))
        .getAsBitmapForSize(Display.getCurrent(), ConstUI.ICON_SIZE, ConstUI.ICON_SIZE);
  }

  @Override
  public Image errorImage() {
    return GUIResource.getInstance().getImageErrorHop();
  }

  @Override
  public Composite text(Composite parent, int style) {
    int flags = SWT.SINGLE | SWT.BORDER;
    return style == SWT.PASSWORD
        ? new PasswordTextVar(transMeta, parent, flags)
        : new TextVar(transMeta, parent, flags);
  }

  @Override
  public Composite combo(Composite parent) {
    ComboVar combo = new ComboVar(transMeta, parent, SWT.BORDER);
    props.setLook(combo);
    return combo;
  }

  @Override
  public Composite sql(Composite parent) {
    // Kettle draws the variable icon outside the editor, so the frame leaves room for it.
    Composite frame = new Composite(parent, SWT.NONE);
    props.setLook(frame);
    frame.setLayout(new FormLayout());
    StyledTextComp editor =
        new StyledTextComp(transMeta, frame, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL | SWT.WRAP, "");
    int icon = GUIResource.getInstance().getImageVariable().getBounds().width;
    editor.setLayoutData(new FormDataBuilder().top().bottom().left().right(100, -icon).result());
    props.setLook(editor, Props.WIDGET_STYLE_FIXED);
    editor.addLineStyleListener(new SQLValuesHighlight());
    return frame;
  }

  @Override
  public Composite connectionLine(Composite parent) {
    return connectionLine.apply(parent);
  }

  @Override
  public Grid grid(Composite parent, List<GridColumn> columns, Runnable onEdit) {
    ColumnInfo[] infos = columns.stream().map(SpoonWidgets::info).toArray(ColumnInfo[]::new);
    TableView view =
        new TableView(transMeta, parent, Grid.STYLE, infos, 1, event -> onEdit.run(), props);
    view.setSortable(false);
    return new Grid(view, view.getTable(), view.getEditor(), view::edit);
  }

  private static ColumnInfo info(GridColumn column) {
    Supplier<String[]> choices = column.choices();
    ColumnInfo info =
        new ColumnInfo(
            column.title(),
            choices == null ? ColumnInfo.COLUMN_TYPE_TEXT : ColumnInfo.COLUMN_TYPE_CCOMBO);
    if (choices != null) {
      info.setCombovalsSupplier(choices);
    }
    info.setUsingVariables(choices == null);
    info.setToolTip(column.tip());
    info.setAutoResize(false);
    return info;
  }

  @Override
  public int pick(Shell parent, String title, String prompt, String[] choices) {
    return Arrays.asList(choices)
        .indexOf(new EnterSelectionDialog(parent, choices, title, prompt).open());
  }

  @Override
  public void showRows(Shell parent, String title, String message, Sample sample) {
    PreviewRowsDialog dialog =
        new PreviewRowsDialog(
            parent,
            transMeta,
            SWT.NONE,
            title,
            KettleLayout.metaOf(sample.fields()),
            sample.rows());
    dialog.setTitleMessage(title, message);
    dialog.open();
  }

  @Override
  public @Nullable Rectangle rememberedBounds(String title) {
    WindowProperty window = props.getScreen(title);
    return window == null ? null : window.getRectangle();
  }

  @Override
  public void rememberBounds(String title, Rectangle bounds) {
    props.setScreen(new WindowProperty(title, false, bounds));
  }
}
