package org.cachedlookup.route;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.stored.HostText;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** Takes rows from some of a step's pipes, in batches, keeping the order of each pipe. */
final class PipeInput implements RowInput {
  private final Wiring wiring;
  private final Traffic traffic;
  private final Supplier<List<Field>> designed;
  private final List<Pipe> open;
  private final Map<Pipe, RowLayout> layouts = new HashMap<>();
  private final List<Object[]> batch = new ArrayList<>();

  /** Steps may store one field differently (lazy, indexed), and the engine sees one layout. */
  private final boolean normalises;

  private int turn;
  private @Nullable RowLayout layout;
  private String firstOrigin = "";

  PipeInput(List<Pipe> pipes, Supplier<List<Field>> designed, Wiring wiring, Traffic traffic) {
    this.wiring = wiring;
    this.traffic = traffic;
    this.designed = designed;
    this.open = new ArrayList<>(pipes);
    this.normalises = pipes.stream().map(Pipe::origin).distinct().count() > 1;
  }

  @Override
  public int take(Object[][] rows, int most, boolean wait) {
    for (int attempt = 0; traffic.mayMove(); attempt++) {
      gather(most);
      int count = batch.size();
      if (count > 0) {
        for (int row = 0; row < count; row++) {
          rows[row] = batch.get(row);
        }
        batch.clear();
        traffic.read(count);
        return count;
      }
      if (open.isEmpty()) {
        break;
      }
      if (!wait || wiring.isSingleThreaded()) {
        return 0;
      }
      traffic.pause(attempt);
    }
    return -1;
  }

  private void gather(int most) {
    for (int left = open.size(); left > 0 && batch.size() < most; left--) {
      turn %= open.size();
      Pipe pipe = open.get(turn);
      int start = batch.size();
      // Read first: a pipe that ends after it was found empty may have had more rows put.
      boolean done = pipe.isDone();
      pipe.drain(batch, most - start);
      if (batch.size() > start) {
        HostCall.make(() -> arrived(pipe, batch.subList(start, batch.size())));
      } else if (done) {
        open.remove(turn);
        continue;
      }
      turn++;
    }
  }

  private void arrived(Pipe pipe, List<Object[]> rows) throws Exception {
    RowLayout own = layouts.computeIfAbsent(pipe, this::admit);
    if (wiring.hasListeners()) {
      for (Object[] row : rows) {
        wiring.rowRead(own, row);
      }
    }
    if (normalises) {
      for (Object[] row : rows) {
        own.normalise(row);
      }
    }
  }

  private RowLayout admit(Pipe pipe) {
    RowLayout own = pipe.layout().copy();
    if (layout == null) {
      layout = normalises ? own.normal() : own;
      firstOrigin = pipe.origin();
    } else if (!shape(own).equals(shape(layout))) {
      throw HostText.failure(
          "rows.mixed", pipe.origin(), own.fields(), firstOrigin, layout.fields());
    }
    return own;
  }

  /** The hosts merge inputs by position, and mind their names only in safe mode. */
  private List<String> shape(RowLayout of) {
    return of.fields().stream()
        .map(
            field ->
                field.type() + (wiring.isSafeMode() ? field.name().toLowerCase(Locale.ROOT) : ""))
        .collect(toList());
  }

  RowLayout layout() {
    return layout != null ? layout : wiring.emptyLayout().only(designed.get(), "");
  }

  @Override
  public List<Field> fields() {
    return layout != null ? layout.fields() : designed.get();
  }

  @Override
  public @Nullable Object value(Object[] row, int field) {
    return requireNonNull(layout).value(row, field);
  }

  @Override
  public void write(Object[] row, DataOutputStream out) throws IOException {
    requireNonNull(layout).write(row, out);
  }

  @Override
  public Object[] read(DataInputStream in) throws IOException {
    return requireNonNull(layout).read(in);
  }
}
