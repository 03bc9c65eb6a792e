package org.cachedlookup.hop.ui;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hop.core.Props;
import org.apache.hop.core.database.DatabaseMeta;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.ui.core.ConstUi;
import org.apache.hop.ui.core.PropsUi;
import org.apache.hop.ui.core.dialog.EnterSelectionDialog;
import org.apache.hop.ui.core.dialog.PreviewRowsDialog;
import org.apache.hop.ui.core.gui.GuiResource;
import org.apache.hop.ui.core.gui.WindowProperty;
import org.apache.hop.ui.core.widget.ColumnInfo;
import org.apache.hop.ui.core.widget.ComboVar;
import org.apache.hop.ui.core.widget.MetaSelectionLine;
import org.apache.hop.ui.core.widget.PasswordTextVar;
import org.apache.hop.ui.core.widget.SQLStyledTextComp;
import org.apache.hop.ui.core.widget.TableView;
import org.apache.hop.ui.core.widget.TextVar;
import org.cachedlookup.design.Sample;
import org.cachedlookup.hop.HopLayout;
import org.cachedlookup.stored.HostText;
import org.cachedlookup.ui.designer.Grid;
import org.cachedlookup.ui.designer.GridColumn;
import org.cachedlookup.ui.designer.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.FormAttachment;
import org.eclipse.swt.layout.FormData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** The widgets of Hop's GUI. */
record HopWidgets(IVariables variables, IHopMetadataProvider metadata, String pluginId)
    implements Widgets {
  @Override
  public String vocabulary() {
    return "hop";
  }

  @Override
  public void style(Control control) {
    PropsUi.setLook(control);
  }

  @Override
  public int margin() {
    return PropsUi.getMargin();
  }

  @Override
  public Image stepImage() {
    return GuiResource.getInstance()
        .getSwtImageTransform(pluginId)
        .getAsBitmapForSize(Display.getCurrent(), ConstUi.ICON_SIZE, ConstUi.ICON_SIZE);
  }

  @Override
  public Image errorImage() {
    return GuiResource.getInstance().getImageError();
  }

  @Override
  public Composite text(Composite parent, int style) {
    int flags = SWT.SINGLE | SWT.BORDER;
    return styled(
        style == SWT.PASSWORD
            ? new PasswordTextVar(variables, parent, flags)
            : new TextVar(variables, parent, flags));
  }

  @Override
  public Composite combo(Composite parent) {
    return styled(new ComboVar(variables, parent, SWT.BORDER));
  }

  @Override
  public Composite sql(Composite parent) {
    SQLStyledTextComp editor =
        new SQLStyledTextComp(variables, parent, SWT.MULTI | SWT.BORDER | SWT.V_SCROLL | SWT.WRAP);
    PropsUi.setLook(editor, Props.WIDGET_STYLE_FIXED);
    editor.addLineStyleListener();
    return editor;
  }

  @Override
  public Composite connectionLine(Composite parent) {
    MetaSelectionLine<DatabaseMeta> line =
        new MetaSelectionLine<>(
            variables, metadata, DatabaseMeta.class, parent, SWT.NONE, null, null, true);
    // Hop centres the list on a label, and without one it would stick out at the top.
    ((FormData) line.getwCombo().getLayoutData()).top = new FormAttachment(0);
    try {
      line.fillItems();
    } catch (HopException e) {
      throw HostText.wrap(e);
    }
    return line;
  }

  @Override
  public Grid grid(Composite parent, List<GridColumn> columns, Runnable onEdit) {
    ColumnInfo[] infos = columns.stream().map(HopWidgets::info).toArray(ColumnInfo[]::new);
    // Without its toolbar, whose commands are in the context menu too, two tables fit a small
    // screen.
    TableView view =
        new TableView(
            variables,
            parent,
            Grid.STYLE,
            infos,
            1,
            false,
            event -> onEdit.run(),
            PropsUi.getInstance(),
            true,
            null,
            true,
            false);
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
      info.setComboValueSupplier(choices);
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
            parent, variables, SWT.NONE, title, HopLayout.metaOf(sample.fields()), sample.rows());
    dialog.setTitleMessage(title, message);
    dialog.open();
  }

  @Override
  public @Nullable Rectangle rememberedBounds(String title) {
    WindowProperty window = PropsUi.getInstance().getScreen(title);
    return window == null
        ? null
        : new Rectangle(window.getX(), window.getY(), window.getWidth(), window.getHeight());
  }

  @Override
  public void rememberBounds(String title, Rectangle bounds) {
    PropsUi.getInstance()
        .setScreen(
            new WindowProperty(title, false, bounds.x, bounds.y, bounds.width, bounds.height));
  }

  private Composite styled(Composite widget) {
    style(widget);
    return widget;
  }
}
