package org.cachedlookup.ui.window;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.designer.Grid;
import org.cachedlookup.ui.designer.GridColumn;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.jspecify.annotations.Nullable;

/** A stored list in the host's table, with buttons above it and its mistakes below. */
public final class ListEditor implements Part {
  private static final int PROBLEMS_SHOWN = 2;
  private static final int ROWS_IN_VIEW = 3;
  private static final Set<Setting> NAMES =
      Set.of(Tags.COLUMN, Tags.FIELD, Tags.NAME, Tags.DEFAULT, Tags.VALUE);

  private final Editing editing;
  private final SettingList list;
  private final List<Setting> columns;
  private final Composite header;
  private final Label title;
  private final Grid grid;
  private final Cells cells;
  private final Label note;
  private BooleanSupplier enabled = () -> true;
  private @Nullable List<Settings> shownItems;

  ListEditor(Editing editing, Composite page, SettingList list, List<Setting> columns) {
    this.editing = editing;
    this.list = list;
    this.columns = columns;
    Look look = editing.look();
    header = look.box(page, 2);
    GridData above = Look.stretched(Page.COLUMNS);
    above.verticalIndent = look.margin();
    header.setLayoutData(above);
    title = look.label(header, editing.texts().get("label." + list.tag()));
    title.setFont(look.bold());
    Look.say(look.paragraph(header, 1), editing.texts().get("hint." + list.tag()), look.faint());
    grid =
        editing
            .widgets()
            .grid(page, columns.stream().map(this::column).collect(toList()), editing::refreshSoon);
    GridData data = new GridData(SWT.FILL, SWT.FILL, true, true, Page.COLUMNS, 1);
    data.widthHint = look.width(40);

    grid.control().setLayoutData(data);
    grid.control().setData(StepWindow.EDITS, list);
    cells =
        new Cells(
            grid,
            IntStream.range(0, columns.size())
                .filter(i -> NAMES.contains(columns.get(i)))
                .boxed()
                .collect(toList()));
    title.addListener(SWT.Traverse, this::focusOnMnemonic);
    note = look.paragraph(page, Page.COLUMNS);
  }

  public ListEditor button(String key, Runnable action) {
    ((GridLayout) header.getLayout()).numColumns++;
    editing.button(header, key, action);
    return this;
  }

  public ListEditor enabledWhen(BooleanSupplier condition) {
    enabled = condition;
    return this;
  }

  @Override
  public void commit() {
    if (shownItems == null || !shownItems.equals(editing.draft().items(list))) {
      return; // A button has changed the list, and the table is about to follow.
    }
    List<List<String>> typed = cells.read();
    List<Settings> original = editing.draft().original().items(list);
    List<Settings> items = new ArrayList<>();
    for (int row : filledRows(typed)) {
      Settings item = item(typed.get(row));
      List<String> shown = row(item);
      items.add(original.stream().filter(old -> row(old).equals(shown)).findAny().orElse(item));
      if (columns.contains(Tags.CONDITION)) {
        cells.suggest(row, columns.indexOf(Tags.CONDITION), Tags.CONDITION.defaultValue());
      }
    }
    shownItems = items;
    editing.draft().setItems(list, items);
  }

  @Override
  public void refresh(List<Problem> problems) {
    List<Settings> items = editing.draft().items(list);
    if (!items.equals(shownItems)) {
      shownItems = items;
      cells.write(items.stream().map(this::row).collect(toList()));
    }
    Table table = grid.table();
    int lines = Math.max(2, Math.min(items.size(), ROWS_IN_VIEW));
    ((GridData) grid.control().getLayoutData()).heightHint =
        lines * table.getItemHeight() + editing.look().width(5);
    List<Problem> own = problems.stream().filter(this::holds).collect(toList());
    List<List<String>> typed = cells.read();
    List<Integer> filled = filledRows(typed);
    if (filled.contains(typed.size() - 1)) {
      cells.addBlankRow();
    }
    for (int row = 0; row < typed.size(); row++) {
      int item = filled.indexOf(row);
      for (int column = 0; column < columns.size(); column++) {
        Setting setting = columns.get(column);
        boolean wrong = own.stream().anyMatch(p -> p.item() == item && p.setting().equals(setting));
        cells.mark(row, column, wrong ? editing.look().errorFill() : null);
      }
    }
    String text =
        own.stream()
            .limit(PROBLEMS_SHOWN)
            .map(p -> items.isEmpty() ? Texts.advice(p) : editing.texts().placed(p))
            .collect(joining("\n"));
    Look.say(note, text, editing.look().error());
    Look.show(note, !own.isEmpty());
    boolean open = enabled.getAsBoolean() || !own.isEmpty();
    table.setEnabled(open);
    editing.look().enable(title, open);
  }

  @Override
  public boolean holds(Problem problem) {
    return list.equals(problem.list());
  }

  @Override
  public void focusOn(Problem problem) {
    List<Integer> filled = filledRows(cells.read());
    int row = problem.item() < filled.size() ? filled.get(problem.item()) : 0;
    grid.edit(row, 1 + Math.max(0, columns.indexOf(problem.setting())));
  }

  @Override
  public void describe(BiConsumer<String, String> entries) {
    Texts texts = editing.texts();
    StringBuilder text = new StringBuilder(texts.get("hint." + list.tag()));
    for (Setting column : columns) {
      text.append('\n');
      text.append(texts.get("help.word", texts.label(list, column), texts.hint(list, column)));
    }
    entries.accept(texts.get("help.entry", texts.plain("label." + list), list), text.toString());
  }

  private GridColumn column(Setting setting) {
    Draft draft = editing.draft();
    Supplier<List<String>> choices;
    if (!setting.words().isEmpty()) {
      choices = setting::words;
    } else if (setting.equals(Tags.COLUMN)) {
      choices = () -> Field.names(draft.reference());
    } else if (setting.equals(Tags.FIELD) || setting.equals(Tags.FIELD2)) {
      choices = () -> Field.names(draft.input());
    } else {
      choices = null;
    }
    return new GridColumn(
        editing.texts().label(list, setting),
        editing.texts().hint(list, setting),
        choices == null ? null : () -> choices.get().toArray(new String[0]));
  }

  /** A key reads as a sentence only with its condition, so the default one is shown. */
  private List<String> row(Settings item) {
    return columns.stream()
        .map(
            c -> c.equals(Tags.CONDITION) && item.get(c).isEmpty() ? c.defaultValue() : item.get(c))
        .collect(toList());
  }

  private Settings item(List<String> row) {
    Settings item = new Settings();
    for (int column = 0; column < columns.size(); column++) {
      item.set(columns.get(column), row.get(column));
    }
    return item;
  }

  private List<Integer> filledRows(List<List<String>> rows) {
    List<String> blank = row(new Settings());
    return IntStream.range(0, rows.size())
        .filter(i -> !row(item(rows.get(i))).equals(blank))
        .boxed()
        .collect(toList());
  }

  private void focusOnMnemonic(Event event) {
    String text = title.getText().toLowerCase(Locale.ROOT);
    if (event.detail == SWT.TRAVERSE_MNEMONIC
        && text.contains("&" + Character.toLowerCase(event.character))) {
      event.detail = SWT.TRAVERSE_NONE;
      event.doit = true;
      grid.table().setFocus();
    }
  }
}
