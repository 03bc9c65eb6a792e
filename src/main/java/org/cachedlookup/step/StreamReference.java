package org.cachedlookup.step;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.share.Filling;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/** A reference that comes down a hop. Every copy gets all of it, however the hop deals it out. */
final class StreamReference implements Reference {
  private final LookupConfig config;
  private final StepHost host;
  private final Counters counters;
  private final Gathering gathering;
  private final Filling filling;
  private final Object[][] rows = new Object[BaseStep.BATCH][];
  private @Nullable RowPacker packer;
  private boolean drained;

  StreamReference(LookupConfig config, Workspace workspace, StepHost host, Counters counters) {
    this.config = config;
    this.host = host;
    this.counters = counters;
    gathering = workspace.shared(Gathering.class, host.stepName(), Gathering::new);
    filling =
        workspace.shared(
            Filling.class,
            "reference of " + host.stepName(),
            () -> new Filling(config.referenceStep, true));
    gathering.join();
  }

  @Override
  public Opened open(Backlog backlog) {
    backlog.await(filling, this::pump);
    return Opened.offline(config, filling.table(host), host, counters);
  }

  private boolean pump() {
    if (drained) {
      return false;
    }
    RowInput input = host.reference();
    int count = input.take(rows, rows.length, false);
    if (count < 0) {
      drained = true;
      finish(input);
    } else if (count > 0) {
      filling.noteRows(count);
      if (host.copyNumber() == 0 || !host.referenceIsRepeated()) {
        RowPacker into = packer(input);
        for (int i = 0; i < count; i++) {
          into.add(rows[i]);
        }
      }
    }
    return count != 0;
  }

  private RowPacker packer(RowInput input) {
    if (packer == null) {
      List<Field> fields = input.fields();
      List<Integer> needed = config.neededColumns(Field.names(fields));
      List<Column> columns =
          needed.stream()
              .map(field -> RowPacker.columnOf(fields.get(field), Place.STEP, Tags.REFERENCE_STEP))
              .collect(toList());
      packer = new RowPacker(input, needed, columns, newStorage());
    }
    return packer;
  }

  private Storage newStorage() {
    return new Storage(config.memoryLimit, false);
  }

  private void finish(RowInput input) {
    if (host.isStopped() || host.wasCutShort()) {
      host.checkNotStopped();
      throw LookupException.of("share.fillerFailed", config.referenceStep);
    }
    Table part = input.fields().isEmpty() ? null : packer(input).finish();
    Table whole = gathering.finish(host.copyNumber(), part, this::newStorage, host);
    if (whole != null) {
      filling.complete(whole);
      whole.release();
    }
  }

  @Override
  public void close() {
    filling.fail();
    if (packer != null) {
      packer.close();
    }
  }
}
