package org.cachedlookup.load;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.cachedlookup.base.Digests;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Progress;
import org.cachedlookup.file.BadFileException;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.file.Header;
import org.cachedlookup.file.OpenedFile;
import org.cachedlookup.file.Stamp;
import org.cachedlookup.host.Environment;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.Refresh;
import org.cachedlookup.settings.RefreshConfig;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.table.KeyShape;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/** Fills a full cache from its file while the user's rule allows, and else rebuilds the file. */
public final class FileBackedLoad {
  /** The variable that makes every lookup rebuild its file. */
  private static final String REBUILD_VARIABLE = "${CACHED_LOOKUP_REBUILD}";

  private final FullLoad load;
  private final CacheFile file;
  private final RefreshConfig refresh;
  private final Progress progress;
  private final @Nullable ChangedRows changes;
  private final String fingerprint;
  private String version = "";

  public FileBackedLoad(FullLoad load, CacheFile file) {
    this.load = load;
    this.file = file;
    refresh = load.config.refresh;
    progress = load.progress;
    changes = refresh.rule == Refresh.CHANGED_ROWS ? new ChangedRows(load) : null;
    Set<String> keyRules = new TreeSet<>();
    load.keys.forEach(
        key -> keyRules.add(key.column.toLowerCase(Locale.ROOT) + key.compare + key.dateOnly));
    fingerprint =
        Digests.of(
            List.of(
                Digests.of(load.session.identity()),
                load.columns().stream().map(FileBackedLoad::definitionOf).collect(toList()),
                keyRules,
                refresh.modifiedColumn,
                refresh.rowId));
  }

  public static boolean isRebuildForced(Environment environment) {
    return Boolean.TRUE.equals(SettingsReader.parseFlag(environment.resolve(REBUILD_VARIABLE)));
  }

  private static List<Object> definitionOf(Column column) {
    return List.of(column, column.field().length(), column.field().precision(), column.collation());
  }

  public Table run(boolean forceRebuild) {
    file.checkReplaceable();
    if (refresh.rule == Refresh.VERSION) {
      // Asked before the rows are read, so that a change in between shows at the next run.
      version = new Catalog(load.session).version(refresh.versionQuery);
    }
    Table table = null;
    if (refresh.rule != Refresh.ALWAYS && file.exists()) {
      try {
        table = forceRebuild ? stale("refresh.forced") : reuse();
      } catch (BadFileException e) {
        table = stale("text", e.getMessage());
      }
    }
    return table != null ? table : saved(load.loader().loadAll());
  }

  private @Nullable Table reuse() {
    Table table;
    Header header;
    try (OpenedFile opened = file.open()) {
      header = opened.header();
      if (!header.stamp().fingerprint().equals(fingerprint)) {
        return stale("refresh.otherSource");
      } else if (refresh.rule == Refresh.MAX_AGE
          && (header.age().compareTo(refresh.maxAge) > 0 || header.age().isNegative())) {
        return stale("refresh.tooOld", CacheFile.describe(header.age()));
      } else if (refresh.rule == Refresh.VERSION && !header.stamp().version().equals(version)) {
        return stale("refresh.otherVersion");
      } else if (changes != null
          && header.stamp().mark().isEmpty()
          && refresh.changedSince.isEmpty()) {
        return stale("refresh.noMark");
      }
      table = opened.readTable(load.newStorage(), progress);
    }
    progress.log(
        Messages.get(
            "file.used", file.name(), header.rowCount(), CacheFile.describe(header.age())));
    return changes == null ? table : refreshed(table, changes, header.stamp().mark());
  }

  /** Takes over the old table. */
  private @Nullable Table refreshed(Table old, ChangedRows changed, String mark) {
    // Counted first: a row inserted between the two queries then causes a reload, and hides no
    // delete.
    Table merged;
    long expected;
    try {
      expected = new Catalog(load.session).countRows(load.relation);
      merged = changed.applyTo(old, mark);
    } finally {
      old.release();
    }
    long rows = merged.rows().rowCount();
    if (rows != expected) {
      merged.release();
      return stale("refresh.deletes", rows, expected);
    }
    return merged == old ? old : saved(merged);
  }

  private @Nullable Table stale(String reasonKey, @Nullable Object... arguments) {
    progress.log(
        Messages.get("refresh.rebuilding", file.name(), Messages.get(reasonKey, arguments)));
    return null;
  }

  private Table saved(Table table) {
    try {
      String mark = changes == null ? "" : changes.markOf(table);
      KeyShape shape =
          MatchPlan.shapeOf(
              new MatchPlan(load.config, table.columns(), table.origin()).equalities());
      file.write(
          table, table.index(shape, progress), new Stamp(fingerprint, version, mark), progress);
      return table;
    } catch (RuntimeException e) {
      table.release();
      throw e;
    }
  }
}
