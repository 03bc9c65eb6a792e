package org.cachedlookup.ui.window;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** One tab: rows of label, editor and note, which scroll when the window is too small for them. */
public final class Page {
  public static final int COLUMNS = 3;

  private final Editing editing;
  private final String key;
  private final CTabItem tab;
  private final ScrolledComposite scroller;
  private final Composite body;
  private final List<Part> parts = new ArrayList<>();

  Page(Editing editing, CTabFolder folder, String key) {
    this.editing = editing;
    this.key = key;
    Look look = editing.look();
    scroller = look.styled(new ScrolledComposite(folder, SWT.V_SCROLL | SWT.H_SCROLL));
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setShowFocusedControl(true);
    body = look.box(scroller, COLUMNS);
    body.setLayout(look.grid(COLUMNS, 2 * look.margin()));
    scroller.setContent(body);
    scroller.setVisible(false);
    scroller.addListener(SWT.Resize, event -> layOut());
    scroller.addListener(SWT.Show, event -> layOut());
    tab = new CTabItem(folder, SWT.NONE);
    tab.setText(" " + editing.texts().get("tab." + key) + " ");
    tab.setControl(scroller);
  }

  /** Where a page's own controls go. It is a grid of {@link #COLUMNS} columns. */
  public Composite body() {
    return body;
  }

  public <P extends Part> P add(P part) {
    parts.add(part);
    return part;
  }

  public void heading(String section) {
    Look look = editing.look();
    Composite line = look.box(body, 2);
    GridData data = Look.stretched(COLUMNS);
    data.verticalIndent = body.getChildren().length > 1 ? 2 * look.margin() : 0;
    line.setLayoutData(data);
    look.label(line, editing.texts().get("section." + section)).setFont(look.bold());
    look.styled(new Label(line, SWT.SEPARATOR | SWT.HORIZONTAL)).setLayoutData(Look.stretched(1));
  }

  /** A paragraph that says what the page is for. */
  public void introduce() {
    Look look = editing.look();
    Look.say(look.paragraph(body, COLUMNS), editing.texts().get("intro." + key), look.normal());
  }

  public Row row(Setting setting) {
    return add(new Row(editing, body, setting, false).edit(setting));
  }

  public void rows(Setting... settings) {
    Arrays.stream(settings).forEach(this::row);
  }

  /** A setting that usually names one of {@code choices}. */
  public Row choice(Setting setting, Supplier<List<String>> choices) {
    Row row = new Row(editing, body, setting, false);
    return add(row.edit(setting, editing.widgets()::combo).offering(choices));
  }

  public Row wideRow(Setting setting) {
    return add(new Row(editing, body, setting, true).edit(setting));
  }

  public Row wideRow(Setting setting, Function<Composite, Composite> widget) {
    return add(new Row(editing, body, setting, true).edit(setting, widget));
  }

  public ListEditor list(SettingList list) {
    return list(list, list.settings());
  }

  /** The columns that are not among the {@code leading} ones follow in their stored order. */
  public ListEditor list(SettingList list, List<Setting> leading) {
    List<Setting> columns =
        Stream.concat(leading.stream(), list.settings().stream()).distinct().collect(toList());
    return add(new ListEditor(editing, body, list, columns));
  }

  /** A button that puts a question to the reference, and shows the answer beside it. */
  public Inquiry inquiry(String button, Function<Inspector, String> question) {
    return add(new Inquiry(editing, body, button, question));
  }

  String key() {
    return key;
  }

  List<Part> parts() {
    return parts;
  }

  void select() {
    tab.getParent().setSelection(tab);
  }

  void refresh(List<Problem> problems) {
    parts.forEach(part -> part.refresh(problems));
    boolean wrong = problems.stream().anyMatch(p -> parts.stream().anyMatch(part -> part.holds(p)));
    tab.setImage(wrong ? editing.widgets().errorImage() : null);
    if (scroller.getVisible()) {
      layOut();
    }
  }

  private void layOut() {
    int narrowest = editing.look().width(90);
    int width = Math.max(narrowest, scroller.getClientArea().width);
    scroller.setMinSize(narrowest, body.computeSize(width, SWT.DEFAULT).y);
    body.layout(true, true);
  }
}
