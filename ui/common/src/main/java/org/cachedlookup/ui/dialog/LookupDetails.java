package org.cachedlookup.ui.dialog;

import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Reports;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Page;
import org.eclipse.swt.SWT;

/** The lookup's further tabs of settings. */
final class LookupDetails {
  private final Editing editing;
  private final Draft draft;
  private final Discovery discovery;
  private final CacheRows cache;

  LookupDetails(Editing editing, Discovery discovery) {
    this.editing = editing;
    this.draft = editing.draft();
    this.discovery = discovery;
    this.cache = new CacheRows(editing, discovery);
  }

  void matching() {
    Page page = editing.page("matching");
    page.heading("several");
    page.row(Tags.MULTIPLE);
    page.choice(Tags.ORDER_BY, this::columns);
    page.heading("ranges");
    page.row(Tags.FALL_BACK_TO_EARLIEST);
    page.heading("misses");
    page.choice(Tags.NO_MATCH_STEP, editing.surroundings()::stepsAfter);
    page.rows(Tags.NULL_KEY, Tags.MAX_NO_MATCHES);
  }

  void insert() {
    Page page = editing.page("insert");
    page.introduce();
    page.list(Tags.INSERT_VALUES).enabledWhen(() -> draft.applies(Tags.INSERTED_FIELD));
    page.heading("surrogate");
    page.choice(Tags.SEQUENCE_COLUMN, this::columns);
    page.rows(Tags.SEQUENCE, Tags.INSERTED_FIELD);
  }

  void memory() {
    Page page = editing.page("memory");
    page.inquiry("estimate", inspector -> Reports.estimate(editing.texts(), inspector.estimate()))
        .enabledWhen(() -> discovery.source() == Source.DATABASE);
    page.heading("full");
    page.row(Tags.MEMORY_LIMIT_MB);
    page.heading("partial");
    page.rows(Tags.CACHE_SIZE_MB, Tags.EXPIRE_AFTER, Tags.MISS_CACHE);
    page.wideRow(Tags.PRELOAD_QUERY);
    cache.file(page, Tags.PRELOAD_FILE, SWT.OPEN);
    page.heading("database");
    page.rows(Tags.BATCH_SIZE, Tags.QUERY_TIMEOUT, Tags.RETRIES);
  }

  void sharing() {
    Page page = editing.page("sharing");
    page.introduce();
    page.heading("connection");
    cache.name(page);
    page.rows(Tags.CACHE_SCOPE, Tags.MAX_AGE, Tags.RELOAD);
  }

  void file() {
    Page page = editing.page("file");
    page.introduce();
    cache.fileWithDetails(page, SWT.SAVE);
    page.heading("refresh");
    page.rows(Tags.REFRESH, Tags.MAX_AGE);
    page.wideRow(Tags.VERSION_QUERY);
    page.choice(Tags.MODIFIED_COLUMN, this::columns);
    page.choice(Tags.ROW_ID, this::columns);
    page.rows(Tags.OVERLAP, Tags.CHANGED_SINCE);
  }

  private List<String> columns() {
    return Field.names(draft.reference());
  }
}
