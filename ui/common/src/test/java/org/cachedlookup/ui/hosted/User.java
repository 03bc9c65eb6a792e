package org.cachedlookup.ui.hosted;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.ui.window.Input;
import org.cachedlookup.ui.window.StepWindow;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;

/** Works an open dialog from the test's thread, through its controls alone. */
final class User {
  private final Screen screen;
  private final Future<String> outcome;

  User(Screen screen, Designer.Document document, String step) throws Exception {
    this.screen = screen;
    outcome = screen.begin(() -> document.edit(screen.parent, step));
    screen.await(
        () -> "The dialog did not open", () -> outcome.isDone() || !top().equals(screen.parent));
    if (outcome.isDone()) {
      throw new AssertionError("The dialog gave " + outcome.get() + " at once");
    }
  }

  /** Gives the name that the dialog returns. */
  String close(String button) throws Exception {
    click(button);
    return screen.result(outcome);
  }

  void closeAll() throws Exception {
    while (!screen.call(() -> top().equals(screen.parent))) {
      closeTopWindow();
    }
  }

  void closeTopWindow() throws Exception {
    screen.call(Executors.callable(() -> top().close()));
  }

  /** Waits until such a button is shown and enabled. Does not wait for a window that it opens. */
  void click(String text) throws Exception {
    screen.await(() -> "No button " + text + " in " + texts(), () -> button(text).isPresent());
    Future<?> unused =
        screen.begin(
            Executors.callable(
                () -> button(text).orElseThrow().notifyListeners(SWT.Selection, new Event())));
  }

  void tick(String text) throws Exception {
    screen.await(() -> "No option " + text + " in " + texts(), () -> button(text).isPresent());
    screen.call(Executors.callable(() -> button(text).orElseThrow().setSelection(true)));
  }

  void rename(String name) throws Exception {
    screen.call(Executors.callable(() -> all(Text.class).findFirst().orElseThrow().setText(name)));
  }

  void type(Setting setting, String text) throws Exception {
    screen.call(Executors.callable(() -> Input.in(editor(setting)).setText(text)));
  }

  /** Types into the text box that has that caption before it. */
  void type(String caption, String text) throws Exception {
    screen.await(() -> "No " + caption + " in " + texts(), () -> captioned(caption).isPresent());
    screen.call(Executors.callable(() -> Input.in(captioned(caption).orElseThrow()).setText(text)));
  }

  /** Picks an entry of a drop-down list. */
  void focus(Setting setting) throws Exception {
    screen.await(
        () -> setting + " takes no focus", () -> Input.in(editor(setting)).control().setFocus());
  }

  void choose(Setting setting, String entry) throws Exception {
    Callable<List<String>> entries = () -> List.of(combo(setting).getItems());
    screen.await(
        () -> "No " + entry + " in " + entries.call(), () -> entries.call().contains(entry));
    screen.call(
        Executors.callable(
            () -> {
              combo(setting).select(combo(setting).indexOf(entry));
              combo(setting).notifyListeners(SWT.Selection, new Event());
            }));
  }

  /** Fills the cell of a list's first row whose column starts with that title. */
  void fill(SettingList list, String title, String text) throws Exception {
    screen.call(
        Executors.callable(
            () -> {
              Table table = table(list);
              int column =
                  Arrays.stream(table.getColumns())
                      .map(TableColumn::getText)
                      .collect(toList())
                      .indexOf(title);
              assertTrue("No column " + title, column > 0);
              table.getItem(0).setText(column, text);
            }));
  }

  /** Opens the first cell with the Enter key, and types without leaving it. */
  void typeInFirstCell(SettingList list, String text) throws Exception {
    screen.call(
        Executors.callable(
            () -> {
              Event enter = new Event();
              enter.keyCode = SWT.CR;
              table(list).notifyListeners(SWT.KeyDown, enter);
              Input.in(table(list)).setText(text);
            }));
  }

  /** Picks from the host's selection window. */
  void pick(String entry) throws Exception {
    sees(entry);
    Future<?> unused =
        screen.begin(
            Executors.callable(
                () -> {
                  org.eclipse.swt.widgets.List list =
                      all(org.eclipse.swt.widgets.List.class).findFirst().orElseThrow();
                  list.setSelection(new String[] {entry});
                  list.notifyListeners(SWT.DefaultSelection, new Event());
                }));
  }

  /** Waits until the front window shows the text, on any of its tabs. */
  void sees(String text) throws Exception {
    screen.await(() -> "No \"" + text + "\" in " + texts(), () -> texts().contains(text));
  }

  void seesNo(String text) throws Exception {
    screen.await(() -> "Still \"" + text + "\" in " + texts(), () -> !texts().contains(text));
  }

  /** Waits until the note after a setting's editor says so. */
  void seesBeside(Setting setting, String text) throws Exception {
    Callable<String> note = () -> texts(next(editor(setting).getParent()));
    screen.await(() -> "Beside " + setting + ": " + note.call(), () -> note.call().contains(text));
  }

  void seesEnabled(Setting setting, boolean enabled) throws Exception {
    screen.await(
        () -> setting + " is " + (enabled ? "disabled" : "enabled"),
        () -> Input.in(editor(setting)).control().isEnabled() == enabled);
  }

  /** The settings and lists that can be edited as things stand. */
  Set<Object> editable() throws Exception {
    return screen.call(
        () ->
            all(Composite.class)
                .filter(c -> c.getData(StepWindow.EDITS) != null && isShown(c))
                .filter(c -> descendants(c).allMatch(Control::isEnabled))
                .map(c -> c.getData(StepWindow.EDITS))
                .collect(Collectors.toSet()));
  }

  /** The tabs that have to be scrolled at the window's present size. */
  List<String> scrolledTabs() throws Exception {
    return screen.call(
        () -> {
          CTabFolder folder = all(CTabFolder.class).findFirst().orElseThrow();
          List<String> scrolled = new ArrayList<>();
          for (CTabItem tab : folder.getItems()) {
            folder.setSelection(tab);
            ScrolledComposite page = (ScrolledComposite) tab.getControl();
            if (page.getMinHeight() > page.getSize().y || page.getMinWidth() > page.getSize().x) {
              scrolled.add(tab.getText());
            }
          }
          return scrolled;
        });
  }

  Point windowSize() throws Exception {
    return screen.call(() -> top().getSize());
  }

  private Shell top() {
    Shell top = screen.parent;
    for (boolean deeper = true; deeper; ) {
      // A drop-down list is a shell too, without a title.
      Optional<Shell> child =
          Arrays.stream(top.getShells())
              .filter(s -> s.isVisible() && !s.getText().isEmpty())
              .findAny();
      deeper = child.isPresent();
      top = child.orElse(top);
    }
    return top;
  }

  private Optional<Button> button(String text) {
    return all(Button.class)
        .filter(
            b -> b.getText().replace("&", "").strip().equals(text) && b.isEnabled() && isShown(b))
        .findFirst();
  }

  private Optional<Control> captioned(String caption) {
    return all(Label.class)
        .filter(l -> l.getText().replace("&", "").equals(caption))
        .findFirst()
        .map(User::next);
  }

  private Control editor(Object edited) {
    return all(Control.class)
        .filter(control -> edited.equals(control.getData(StepWindow.EDITS)))
        .min(Comparator.comparing(control -> !isShown(control)))
        .orElseThrow(() -> new AssertionError("Nothing edits " + edited));
  }

  private CCombo combo(Setting setting) {
    return (CCombo) Input.in(editor(setting)).control();
  }

  private Table table(SettingList list) {
    return (Table)
        descendants(editor(list)).filter(Table.class::isInstance).findFirst().orElseThrow();
  }

  private <C> Stream<C> all(Class<C> type) {
    return descendants(top()).filter(type::isInstance).map(type::cast);
  }

  private String texts() {
    return descendants(top()).filter(User::isShown).map(User::texts).collect(joining("\n"));
  }

  private static String texts(Control control) {
    if (control instanceof Label) {
      return ((Label) control).getText();
    } else if (control instanceof Text
        || control instanceof StyledText
        || control instanceof CCombo) {
      return Input.in(control).text();
    } else if (control instanceof org.eclipse.swt.widgets.List) {
      return String.join("\n", ((org.eclipse.swt.widgets.List) control).getItems());
    } else if (control instanceof Table) {
      int columns = ((Table) control).getColumnCount();
      return Arrays.stream(((Table) control).getItems())
          .map(item -> IntStream.range(1, columns).mapToObj(item::getText).collect(joining("|")))
          .collect(joining("\n"));
    }
    return "";
  }

  private static Control next(Control control) {
    List<Control> siblings = List.of(control.getParent().getChildren());
    return siblings.get(siblings.indexOf(control) + 1);
  }

  /** Whether it would be visible with its tab in front. */
  private static boolean isShown(Control control) {
    return control instanceof Shell
        || ((control.getVisible() || control instanceof ScrolledComposite)
            && isShown(control.getParent()));
  }

  private static Stream<Control> descendants(Control control) {
    Control[] children =
        control instanceof Composite ? ((Composite) control).getChildren() : new Control[0];
    return Stream.concat(Stream.of(control), Arrays.stream(children).flatMap(User::descendants));
  }
}
