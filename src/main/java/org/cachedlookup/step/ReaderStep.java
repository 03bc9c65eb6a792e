package org.cachedlookup.step;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.host.RowOutput;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.ReaderConfig;
import org.cachedlookup.settings.ReturnConfig;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.share.CacheConnection;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/** The Cache reader step. Its first copy emits every row, so that copies repeat none. */
public final class ReaderStep extends BaseStep {
  private @Nullable ReaderConfig config;
  private @Nullable CacheConnection connection;
  private RowStore.@Nullable Cursor cursor;
  private ReturnedField[] fields = {};

  public ReaderStep(Settings settings, StepHost host) {
    super(settings, host);
  }

  @Override
  void prepare(Workspace workspace) {
    config = SettingsReader.forRun(settings, host::resolve, ReaderConfig::new);
    connection = new CacheConnection(config.cache, config.memoryLimit, workspace, host);
    onDispose(
        () -> {
          connection = null;
          cursor = null;
        });
  }

  @Override
  boolean work() {
    if (host.copyNumber() > 0) {
      return false;
    }
    RowStore.Cursor rows = cursor != null ? cursor : open();
    RowOutput output = host.output();
    for (int emitted = 0; emitted < BATCH; emitted++) {
      if (!rows.next()) {
        return false;
      }
      @Nullable Object[] row = new Object[fields.length + OutputRows.SPARE_SLOTS];
      for (int i = 0; i < fields.length; i++) {
        row[i] = fields[i].valueIn(rows.row());
      }
      output.emit(row);
    }
    return !host.isStopped();
  }

  private RowStore.Cursor open() {
    Table table =
        requireNonNull(connection)
            .open(
                filling -> {
                  if (host.isSingleThreaded() && !filling.hasEnded(0)) {
                    throw LookupException.of("share.cannotWait", filling.step());
                  }
                });
    List<ReturnConfig> chosen = requireNonNull(config).columnsOf(Column.names(table.columns()));
    fields = ReturnedField.bind(chosen, table.columns(), List.of()).toArray(ReturnedField[]::new);
    host.output().declare(Arrays.stream(fields).map(ReturnedField::output).collect(toList()));
    logSpill(table, host);
    cursor = table.rows().cursor(host);
    return cursor;
  }
}
