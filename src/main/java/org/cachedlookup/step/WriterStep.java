package org.cachedlookup.step;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.WriterConfig;
import org.cachedlookup.share.CacheConnection;
import org.cachedlookup.share.Filling;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/** The Cache writer step. Readers get its rows only once all of them have come. */
public final class WriterStep extends BaseStep {
  /** A step copy whose settings have been read. */
  private final class Running {
    final WriterConfig config;
    final CacheConnection connection;
    final Gathering gathering;
    final Filling filling;
    final Object[][] batch = new Object[BATCH][];
    @Nullable RowPacker packer;
    boolean started;
    boolean finished;

    Running(WriterConfig config, Workspace workspace) {
      this.config = config;
      connection = new CacheConnection(config.cache, config.memoryLimit, workspace, host);
      gathering = workspace.shared(Gathering.class, host.stepName(), Gathering::new);
      filling =
          workspace.shared(
              Filling.class, "writer " + host.stepName(), () -> new Filling(host.stepName(), true));
      gathering.join();
    }
  }

  /** The layout of the first copy that learns it, for a last copy that saw no row. */
  private AtomicReference<WriterLayout> layout = new AtomicReference<>();

  private @Nullable Running running;

  public WriterStep(Settings settings, StepHost host) {
    super(settings, host);
  }

  @Override
  @SuppressWarnings("unchecked")
  void prepare(Workspace workspace) {
    Running run =
        new Running(SettingsReader.forRun(settings, host::resolve, WriterConfig::new), workspace);
    running = run;
    onDispose(() -> running = null);
    layout =
        workspace.shared(
            AtomicReference.class, "layout of " + host.stepName(), AtomicReference::new);
    run.connection.announce(run.filling);
    onDispose(() -> close(run));
    CacheFile file = run.connection.file();
    if (file != null) {
      file.checkReplaceable();
    }
    List<Field> expected = host.expectedInput();
    if (expected != null) {
      WriterLayout unused = new WriterLayout(run.config, expected);
    }
  }

  @Override
  boolean work() {
    Running run = requireNonNull(running);
    run.started = true;
    int count = host.input().take(run.batch, BATCH, true);
    if (count < 0) {
      finish(run);
      return false;
    }
    for (int i = 0; i < count; i++) {
      packer(run).add(run.batch[i]);
      host.output().emit(run.batch[i]);
    }
    run.filling.noteRows(count);
    return true;
  }

  private RowPacker packer(Running run) {
    if (run.packer == null) {
      WriterLayout own = new WriterLayout(run.config, host.input().fields());
      layout.compareAndSet(null, own);
      run.packer = own.newPacker(host.input(), run.connection.newStorage());
      host.output().declare(List.of());
    }
    return run.packer;
  }

  private void finish(Running run) {
    if (host.isStopped() || host.wasCutShort()) {
      return;
    }
    Table part = host.input().fields().isEmpty() ? null : packer(run).finish();
    Table rows = run.gathering.finish(host.copyNumber(), part, run.connection::newStorage, host);
    if (rows != null) {
      try {
        new CacheUpdate(run.config, requireNonNull(layout.get()), run.connection, host)
            .apply(rows, run.filling);
      } finally {
        rows.release();
      }
    }
    run.finished = true;
  }

  private void close(Running run) {
    try {
      if (run.started && endedUnnoticed()) {
        finish(run);
      }
    } finally {
      if (!run.finished && run.filling.fail()) {
        run.connection.publishFailure(run.config.maxAge);
      }
      if (run.packer != null) {
        run.packer.close();
      }
    }
  }
}
