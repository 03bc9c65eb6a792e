package org.cachedlookup.ui.dialog;

import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.designer.EditedStep;
import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Proposals;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Page;
import org.cachedlookup.ui.window.StepWindow;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Shell;

/** Builds the dialog of one of the plugin's steps, in either host. */
public final class StepDialogs {
  private StepDialogs() {}

  /** The step's dialog, ready to be opened. */
  public static StepWindow create(Shell parent, Widgets widgets, EditedStep step) {
    Form form = step.form();
    String kind =
        Form.LOOKUP.equals(form) ? "lookup" : Form.WRITER.equals(form) ? "writer" : "reader";
    StepWindow window = new StepWindow(parent, widgets, step, kind);
    Discovery discovery = new Discovery(window);
    if (Form.LOOKUP.equals(form)) {
      new LookupPage(window, discovery).build();
      LookupDetails details = new LookupDetails(window, discovery);
      details.matching();
      details.insert();
      details.memory();
      details.sharing();
      details.file();
      TryPage.build(window);
      StatisticsPage.build(window);
    } else if (Form.WRITER.equals(form)) {
      writer(window, discovery);
    } else {
      reader(window, discovery);
    }
    discovery.start();
    return window;
  }

  private static void writer(Editing editing, Discovery discovery) {
    Draft draft = editing.draft();
    CacheRows cache = new CacheRows(editing, discovery);
    Page page = editing.page("cache");
    page.heading("connection");
    cache.name(page);
    page.rows(Tags.CACHE_SCOPE, Tags.MAX_AGE);
    cache.fileWithDetails(page, SWT.SAVE);
    page.heading("writing");
    page.row(Tags.WRITE_MODE);
    page.choice(Tags.DELETE_FIELD, () -> Field.names(draft.input()));
    page.row(Tags.MEMORY_LIMIT_MB);

    Page columns = editing.page("columns");
    columns.list(Tags.WRITER_KEYS);
    columns
        .list(Tags.WRITER_COLUMNS)
        .button(
            "getFields",
            () ->
                discovery.withInput(
                    () ->
                        draft.addItems(
                            Tags.WRITER_COLUMNS, Proposals.fields(draft, Tags.WRITER_COLUMNS))));
  }

  private static void reader(Editing editing, Discovery discovery) {
    CacheRows cache = new CacheRows(editing, discovery);
    Page page = editing.page("cache");
    page.heading("connection");
    cache.name(page);
    page.row(Tags.CACHE_SCOPE);
    cache.fileWithDetails(page, SWT.OPEN);
    page.row(Tags.MEMORY_LIMIT_MB);
    page.list(Tags.READER_COLUMNS)
        .button("getColumns", () -> discovery.getColumns(Tags.READER_COLUMNS));
  }
}
