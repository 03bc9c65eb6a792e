package org.cachedlookup.ui.dialog;

import java.io.File;
import java.util.stream.Stream;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Reports;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Page;
import org.cachedlookup.ui.window.Row;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;

/** The rows of a cache connection, which all three dialogs have. */
final class CacheRows {
  private final Editing editing;
  private final Draft draft;
  private final Discovery discovery;

  CacheRows(Editing editing, Discovery discovery) {
    this.editing = editing;
    this.draft = editing.draft();
    this.discovery = discovery;
  }

  Row name(Page page) {
    return page.choice(Tags.CACHE_NAME, editing.surroundings()::cacheNames)
        .on(SWT.Selection, this::adoptDefinition)
        .on(SWT.FocusOut, discovery::update);
  }

  /** {@code style} says whether the file is to be opened or saved. */
  Row file(Page page, Setting setting, int style) {
    return page.wideRow(setting)
        .button("file", () -> browse(setting, style))
        .on(SWT.FocusOut, discovery::update);
  }

  void fileWithDetails(Page page, int style) {
    file(page, Tags.CACHE_FILE, style);
    page.row(Tags.PASSPHRASE).on(SWT.FocusOut, discovery::update);
    page.inquiry("readFile", inspector -> Reports.file(editing.texts(), inspector.fileSummary()))
        .enabledWhen(() -> draft.applies(Tags.CACHE_FILE) && !draft.get(Tags.CACHE_FILE).isBlank());
  }

  /** Steps that share a cache must define it alike, so picking its name brings the rest along. */
  private void adoptDefinition() {
    Settings definition = editing.surroundings().definitionOf(draft.get(Tags.CACHE_NAME));
    if (definition != null) {
      boolean loadsToo =
          discovery.source() == Source.DATABASE && !definition.get(Tags.CONNECTION).isEmpty();
      if (loadsToo) {
        LookupConfig.DEFINING.forEach(setting -> draft.set(setting, definition.get(setting)));
      } else if (Form.LOOKUP.equals(draft.form())) {
        draft.set(Tags.SOURCE, Source.CACHE.word());
      }
      Stream.of(Tags.CACHE_SCOPE, Tags.CACHE_FILE, Tags.PASSPHRASE)
          .forEach(setting -> draft.set(setting, definition.get(setting)));
      discovery.update();
      editing.report(editing.texts().get("cache.adopted", draft.get(Tags.CACHE_NAME)));
    }
  }

  private void browse(Setting setting, int style) {
    FileDialog dialog = new FileDialog(editing.shell(), style);
    dialog.setFilterExtensions(new String[] {"*.cache", "*"});
    dialog.setFilterNames(
        new String[] {editing.texts().get("file.filter"), editing.texts().get("file.any")});
    File current = new File(draft.resolve(draft.get(setting)).replaceFirst("^file://", ""));
    dialog.setFilterPath(current.getParent());
    dialog.setFileName(current.getName());
    String chosen = dialog.open();
    if (chosen != null) {
      draft.set(setting, chosen);
      discovery.update();
    }
  }
}
