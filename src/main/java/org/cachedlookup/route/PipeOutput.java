package org.cachedlookup.route;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.RowException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.host.RowOutput;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.HostText;
import org.cachedlookup.stored.Link;
import org.cachedlookup.stored.PlacedStep;
import org.cachedlookup.stored.RowLayout;
import org.jspecify.annotations.Nullable;

/**
 * Sends each kind of row to its own pipes. The hosts' {@code putRow} sends to all of them, and
 * their {@code putRowTo} to one, whatever copies and partitions the next step has.
 */
final class PipeOutput implements RowOutput {
  private final PlacedStep step;
  private final Wiring wiring;
  private final Traffic traffic;
  private final PipeInput input;
  private final List<Pipe> pipes;
  private final List<Pipe> mainPipes;
  private final boolean hostRoutes;
  private List<OutputField> declared = List.of();
  private @Nullable Route main;
  private @Nullable Route noMatch;

  PipeOutput(PlacedStep step, PipeInput input, Wiring wiring, Traffic traffic) {
    this.step = step;
    this.wiring = wiring;
    this.traffic = traffic;
    this.input = input;
    this.pipes = wiring.outputs();
    this.mainPipes = new ArrayList<>(pipes);
    ErrorHop errorHop = wiring.errorHop();
    // The hosts set aside only the first pipe of an error step with several copies.
    mainPipes.removeIf(
        pipe -> errorHop != null && pipe.destination().equalsIgnoreCase(errorHop.step()));
    for (Link link : List.of(Link.NO_MATCH, Link.STATISTICS)) {
      mainPipes.removeAll(pipes(link));
      if (wiring.partitionsAcrossServers() && pipes(link).size() > 1) {
        throw HostText.failure("hop.cluster", step.resolved(link.setting()));
      }
    }
    this.hostRoutes = wiring.hasCustomDistribution() || wiring.partitionsAcrossServers();
    if (hostRoutes) {
      wiring.keepOutputs(mainPipes);
    }
  }

  private List<Pipe> pipes(Link link) {
    return pipes.stream().filter(pipe -> step.isLinked(link, pipe.destination())).collect(toList());
  }

  @Override
  public void declare(List<OutputField> fields) {
    declared = List.copyOf(fields);
  }

  /** Listeners hear these rows alone: a preview or a parent step expects one layout. */
  @Override
  public void emit(Object[] row) {
    if (main == null) {
      main =
          new Route(
              mainPipes,
              wiring.distributes(),
              input.layout().with(declared, step.name()),
              wiring,
              traffic);
    }
    if (!traffic.mayMove()) {
      return;
    }
    try {
      if (hostRoutes) {
        wiring.putRow(main.layout(), row);
        return;
      }
      if (wiring.hasListeners()) {
        wiring.rowWritten(main.layout(), row);
      }
      main.send(row);
    } catch (Exception e) {
      throw HostCall.unchecked(e);
    }
  }

  @Override
  public void emitNoMatch(Object[] row) {
    if (noMatch == null) {
      if (pipes(Link.NO_MATCH).isEmpty()) {
        throw HostText.failure("hop.missing.no_match_step", step.resolved(Tags.NO_MATCH_STEP));
      }
      noMatch = dealt(Link.NO_MATCH, input.layout());
    }
    send(noMatch, row);
  }

  @Override
  public void emitError(Object[] row, RowException error, String fieldNames) {
    traffic.rejected();
    HostCall.make(
        () ->
            wiring.putError(
                input.layout(),
                row,
                String.valueOf(error.getMessage()),
                fieldNames,
                error.code().name()));
  }

  @Override
  public void emitStatistics(List<Field> fields, Object[] row) {
    if (!pipes(Link.STATISTICS).isEmpty()) {
      send(dealt(Link.STATISTICS, wiring.emptyLayout().only(fields, step.name())), row);
    }
  }

  /** Dealt out even by a step that copies, whose choice is about its main hops. */
  private Route dealt(Link link, RowLayout layout) {
    return new Route(pipes(link), true, layout, wiring, traffic);
  }

  private void send(Route route, Object[] row) {
    if (traffic.mayMove()) {
      HostCall.make(() -> route.send(row));
    }
  }

  /** Ends the pipes that the host was made to forget. It ends the others, and only once. */
  void finish() {
    if (hostRoutes) {
      pipes.stream().filter(pipe -> !mainPipes.contains(pipe)).forEach(Pipe::setDone);
    }
  }
}
