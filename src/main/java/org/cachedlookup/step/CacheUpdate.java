package org.cachedlookup.step;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.cachedlookup.base.Locks;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Waits;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.file.Stamp;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.WriterConfig;
import org.cachedlookup.share.CacheConnection;
import org.cachedlookup.share.Filling;
import org.cachedlookup.table.Merge;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;

/** Makes a writer's rows the cache's new version, in its file and under its name. */
final class CacheUpdate {
  private final WriterConfig config;
  private final WriterLayout layout;
  private final CacheConnection connection;
  private final StepHost host;

  CacheUpdate(WriterConfig config, WriterLayout layout, CacheConnection connection, StepHost host) {
    this.config = config;
    this.layout = layout;
    this.connection = connection;
    this.host = host;
  }

  void apply(Table rows, Filling filling) {
    if (!config.merges) {
      store(rows, filling);
      return;
    }
    // Two merges that started from one version would lose the first one's rows.
    CacheFile file = connection.file();
    Supplier<Boolean> merge = () -> mergeAndStore(rows, filling);
    if (file == null) {
      Waits.locked(Locks.named("merge " + config.cache.name), host, merge);
    } else {
      file.exclusively(host, merge);
    }
  }

  private boolean mergeAndStore(Table changes, Filling filling) {
    Table old = connection.previous();
    Table merged;
    try {
      List<Column> columns = layout.cached();
      if (old != null && !describe(old.columns()).equals(describe(columns))) {
        throw Place.STEP.refuse(
            Tags.WRITE_MODE, "writer.otherColumns", describe(old.columns()), describe(columns));
      }
      Merge merge = new Merge(changes, layout.key(), layout::isDelete, host);
      merged =
          Table.filling(
              connection.newStorage(),
              storage ->
                  new Table(
                      columns,
                      merge.apply(old, columns.size(), storage),
                      Origin.STREAM,
                      storage,
                      changes.created()));
    } finally {
      if (old != null) {
        old.release();
      }
    }
    try {
      store(merged, filling);
      return true;
    } finally {
      merged.release();
    }
  }

  private static String describe(List<Column> columns) {
    return columns.stream()
        .map(column -> column.name().toLowerCase(Locale.ROOT) + " " + column.kind())
        .collect(joining(", ", "(", ")"));
  }

  private void store(Table table, Filling filling) {
    CacheFile file = connection.file();
    if (file != null) {
      file.write(
          table, config.keys.isEmpty() ? null : table.index(layout.key(), host), Stamp.NONE, host);
    }
    connection.publish(table, config.maxAge);
    filling.complete(table);
    host.log(Messages.get("writer.filled", table.rows().rowCount(), table.bytes()));
    BaseStep.logSpill(table, host);
  }
}
