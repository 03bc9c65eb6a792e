package org.cachedlookup.ui.dialog;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Texts;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Look;
import org.cachedlookup.ui.window.Page;
import org.cachedlookup.ui.window.Row;
import org.cachedlookup.ui.window.Shells;
import org.eclipse.swt.SWT;

/** The connection, and either the table or the query. */
final class DatabaseRows {
  private static final int PREVIEW_ROWS = 100;

  private final Editing editing;
  private final Draft draft;
  private final Discovery discovery;

  /** The table or the query that is not in use, in case the user switches back. */
  private final Settings putAside = new Settings();

  private boolean choseQuery;

  DatabaseRows(Editing editing, Discovery discovery) {
    this.editing = editing;
    this.draft = editing.draft();
    this.discovery = discovery;
    choseQuery = isSet(Tags.QUERY);
  }

  void build(Page page) {
    page.wideRow(Tags.CONNECTION, editing.widgets()::connectionLine)
        .shownWhen(this::isDatabase)
        .on(SWT.Selection, discovery::update);
    Row table =
        page.wideRow(Tags.SCHEMA)
            .and(Tags.TABLE)
            .button("browse", this::browse)
            .button("preview", this::preview)
            .shownWhen(
                () -> isDatabase() && (isSet(Tags.TABLE) || !(choseQuery || isSet(Tags.QUERY))))
            .remark(discovery::failure)
            .on(SWT.FocusOut, discovery::update);
    Row query =
        page.wideRow(Tags.QUERY, editing.widgets()::sql)
            .button("preview", this::preview)
            .shownWhen(
                () -> isDatabase() && (isSet(Tags.QUERY) || (choseQuery && !isSet(Tags.TABLE))))
            .remark(discovery::failure)
            .on(SWT.FocusOut, discovery::update);
    table.button("useQuery", () -> useQuery(query));
    query.button(
        "useTable", () -> switchTo(table, List.of(Tags.SCHEMA, Tags.TABLE), List.of(Tags.QUERY)));
  }

  private void useQuery(Row row) {
    String table =
        Stream.of(Tags.SCHEMA, Tags.TABLE)
            .filter(this::isSet)
            .map(draft::get)
            .collect(joining("."));
    if (putAside.get(Tags.QUERY).isEmpty() && isSet(Tags.TABLE)) {
      putAside.set(Tags.QUERY, "select * from " + table);
    }
    switchTo(row, List.of(Tags.QUERY), List.of(Tags.SCHEMA, Tags.TABLE));
  }

  private void switchTo(Row row, List<Setting> wanted, List<Setting> unwanted) {
    row.focusSoon();
    choseQuery = wanted.contains(Tags.QUERY);
    for (Setting setting : unwanted) {
      putAside.set(setting, draft.get(setting));
      draft.set(setting, "");
    }
    wanted.stream()
        .filter(setting -> !isSet(setting))
        .forEach(setting -> draft.set(setting, putAside.get(setting)));
  }

  /** The hosts' own explorers connect on the UI thread, so only their list window is used. */
  private void browse() {
    Texts texts = editing.texts();
    editing
        .tasks()
        .inspect(
            "tables",
            draft.snapshot(),
            Inspector::tables,
            tables -> {
              if (tables.isEmpty()) {
                editing.reportFailure(texts.get("browse.none"));
                return;
              }
              String[] names = tables.toArray(new String[0]);
              int picked =
                  editing
                      .widgets()
                      .pick(
                          editing.shell(),
                          roomy("browse.title", 50),
                          texts.get("browse.prompt"),
                          names);
              if (picked >= 0 && !editing.shell().isDisposed()) {
                draft.set(Tags.TABLE, names[picked]);
                discovery.update();
              }
            },
            editing::reportFailure);
  }

  private void preview() {
    Texts texts = editing.texts();
    editing
        .tasks()
        .inspect(
            "preview",
            draft.snapshot(),
            inspector -> inspector.preview(PREVIEW_ROWS),
            sample -> {
              if (sample.rows().isEmpty()) {
                editing.report(texts.get("preview.none"));
              } else {
                editing
                    .widgets()
                    .showRows(
                        editing.shell(),
                        roomy("preview.title", 100),
                        texts.get("preview.message", PREVIEW_ROWS),
                        sample);
              }
            },
            editing::reportFailure);
  }

  /** The title of a host's window, which would open only a row or two high the first time. */
  private String roomy(String key, int letters) {
    String title = editing.texts().get(key);
    if (editing.widgets().rememberedBounds(title) == null) {
      Look look = editing.look();
      editing
          .widgets()
          .rememberBounds(
              title, Shells.centred(editing.shell(), look.width(letters), look.width(60)));
    }
    return title;
  }

  private boolean isDatabase() {
    return draft.mayBe(Tags.SOURCE, Source.DATABASE);
  }

  private boolean isSet(Setting setting) {
    return !draft.get(setting).isBlank();
  }
}
