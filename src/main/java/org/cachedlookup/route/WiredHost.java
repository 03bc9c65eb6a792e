package org.cachedlookup.route;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.vfs2.FileObject;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.host.Partition;
import org.cachedlookup.host.Run;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.Link;
import org.cachedlookup.stored.PlacedStep;
import org.jspecify.annotations.Nullable;

/** One step copy as the engine sees it, made of what the adapter exposes. */
final class WiredHost implements StepHost {
  private final PlacedStep step;
  private final Environment environment;
  private final Wiring wiring;
  private final Traffic traffic;
  private @Nullable PipeInput input;
  private @Nullable PipeInput reference;
  private @Nullable PipeOutput output;

  WiredHost(PlacedStep step, Wiring wiring, Traffic traffic) {
    this.step = step;
    this.environment = step.environment();
    this.wiring = wiring;
    this.traffic = traffic;
  }

  /** Finds the pipes, on the first call. */
  void connect() throws Exception {
    if (output == null) {
      Map<Boolean, List<Pipe>> pipes =
          wiring.inputs().stream()
              .collect(
                  Collectors.partitioningBy(pipe -> step.isLinked(Link.REFERENCE, pipe.origin())));
      input = new PipeInput(requireNonNull(pipes.get(false)), step::input, wiring, traffic);
      reference =
          new PipeInput(requireNonNull(pipes.get(true)), step::referenceInput, wiring, traffic);
      output = new PipeOutput(step, input, wiring, traffic);
    }
  }

  boolean isConnected() {
    return output != null;
  }

  @Override
  public PipeInput input() {
    return requireNonNull(input);
  }

  @Override
  public PipeInput reference() {
    return requireNonNull(reference);
  }

  @Override
  public PipeOutput output() {
    return requireNonNull(output);
  }

  @Override
  public boolean referenceIsRepeated() {
    return wiring.getsEveryRow(step.resolved(Tags.REFERENCE_STEP));
  }

  @Override
  public String stepName() {
    return step.name();
  }

  @Override
  public String transformationName() {
    return wiring.run().name();
  }

  @Override
  public int copyNumber() {
    return wiring.copyNumber();
  }

  @Override
  public Run transformation() {
    return wiring.run();
  }

  @Override
  public Run outermostRun() {
    return runs().reduce((inner, outer) -> outer).orElseThrow();
  }

  private Stream<HostRun> runs() {
    return Stream.iterate(wiring.run(), Objects::nonNull, HostRun::parent);
  }

  /** A mapping's rows come from its parent, which a safe stop ends as if all were well. */
  @Override
  public boolean wasCutShort() {
    return runs().anyMatch(HostRun::isCutShort);
  }

  @Override
  public void setVariable(String name, String value) {
    runs().forEach(run -> run.setVariable(name, value));
  }

  @Override
  public boolean isSingleThreaded() {
    return wiring.isSingleThreaded();
  }

  @Override
  public boolean feeds(String fromStep, String toStep) {
    return step.canvas().feeds(fromStep, toStep);
  }

  @Override
  public @Nullable Partition partition() {
    return wiring.partition();
  }

  @Override
  public @Nullable List<Field> expectedInput() {
    return step.predictableInput();
  }

  @Override
  public boolean hasErrorHop() {
    return errorHop() != null;
  }

  /** The hosts discard the rows of an error hop that is disabled, so that is no error hop. */
  @Nullable ErrorHop errorHop() {
    ErrorHop hop = wiring.errorHop();
    return hop != null
            && step.canvas().next(step.name()).stream().anyMatch(hop.step()::equalsIgnoreCase)
        ? hop
        : null;
  }

  @Override
  public String resolve(String text) {
    return environment.resolve(text);
  }

  @Override
  public String decodePassword(String text) {
    return environment.decodePassword(text);
  }

  @Override
  public @Nullable HostDatabase database(String name) {
    return environment.database(name);
  }

  @Override
  public FileObject file(String name) {
    return environment.file(name);
  }

  @Override
  public void log(String message) {
    environment.log(message);
  }

  @Override
  public boolean isStopped() {
    return environment.isStopped();
  }
}
