package org.cachedlookup.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/** The way of one kind of row, all of one layout, to the pipes that take it. */
final class Route {
  /** Pipes of which one takes each row: the next in turn, or the one of the row's partition. */
  private static final class Share {
    final Pipe[] pipes;
    final RowLayout[] layouts;
    final Wiring.@Nullable Partitioner partitioner;
    int turn;

    Share(List<Pipe> pipes, RowLayout layout, Wiring.@Nullable Partitioner partitioner) {
      this.pipes = pipes.toArray(new Pipe[0]);
      this.layouts = pipes.stream().map(pipe -> layout.copy()).toArray(RowLayout[]::new);
      this.partitioner = partitioner;
    }
  }

  private final RowLayout layout;
  private final Traffic traffic;
  private final Share[] shares;

  /** With a partitioned step among the pipes, each step gets every row, as in the hosts. */
  Route(List<Pipe> pipes, boolean distributes, RowLayout layout, Wiring wiring, Traffic traffic) {
    this.layout = layout;
    this.traffic = traffic;
    Map<String, List<Pipe>> steps =
        pipes.stream()
            .collect(Collectors.groupingBy(Pipe::destination, LinkedHashMap::new, toList()));
    List<Share> found = new ArrayList<>();
    if (steps.entrySet().stream()
        .anyMatch(
            step -> step.getValue().size() > 1 && wiring.partitioner(step.getKey()) != null)) {
      steps.forEach(
          (step, own) ->
              found.add(new Share(own, layout, own.size() > 1 ? wiring.partitioner(step) : null)));
    } else if (distributes && !pipes.isEmpty()) {
      found.add(new Share(pipes, layout, null));
    } else {
      pipes.forEach(pipe -> found.add(new Share(List.of(pipe), layout, null)));
    }
    this.shares = found.toArray(new Share[0]);
  }

  RowLayout layout() {
    return layout;
  }

  void send(Object[] row) throws Exception {
    if (shares.length == 0) {
      traffic.written();
      return;
    }
    // The row itself goes last, because its receiver may write into it at once.
    for (int share = shares.length - 1; share > 0; share--) {
      send(shares[share], layout.copyRow(row));
    }
    send(shares[0], row);
  }

  private void send(Share share, Object[] row) throws Exception {
    int pipe = share.turn;
    if (share.partitioner == null) {
      share.turn = pipe + 1 == share.pipes.length ? 0 : pipe + 1;
    } else {
      pipe = share.partitioner.copyFor(layout, row);
    }
    if (pipe == Wiring.Partitioner.EVERY_COPY) {
      for (pipe = share.pipes.length - 1; pipe > 0; pipe--) {
        put(share, pipe, layout.copyRow(row));
      }
    }
    put(share, pipe, row);
  }

  private void put(Share share, int pipe, Object[] row) {
    for (int attempt = 0; !share.pipes[pipe].offer(share.layouts[pipe], row); attempt++) {
      if (!traffic.mayMove()) {
        return;
      }
      traffic.pause(attempt);
    }
    traffic.written();
  }
}
