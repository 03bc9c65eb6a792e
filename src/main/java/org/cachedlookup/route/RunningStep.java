package org.cachedlookup.route;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.StoppedException;
import org.cachedlookup.host.Step;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.step.LookupStep;
import org.cachedlookup.step.ReaderStep;
import org.cachedlookup.step.WriterStep;
import org.cachedlookup.stored.PlacedStep;
import org.jspecify.annotations.Nullable;

/** The life cycle of one step copy. Its methods are those that both hosts call. */
public final class RunningStep {
  /** A step may pass from one phase to the next, and on to a third, without moving a row. */
  private static final int IDLE_CALLS = 3;

  private final PlacedStep placed;
  private final Wiring wiring;
  private final Traffic traffic;
  private final WiredHost host;
  private volatile @Nullable Step step;
  private @Nullable ErrorHop errorHop;
  private boolean finished;

  public RunningStep(PlacedStep placed, Wiring wiring) {
    this.placed = placed;
    this.wiring = wiring;
    this.traffic = new Traffic(wiring, placed.environment());
    this.host = new WiredHost(placed, wiring, traffic);
  }

  /** False when the step cannot run. The single-threaded engine calls it twice. */
  public boolean init() {
    if (step == null && !finished) {
      guarded(this::start);
    }
    return !finished;
  }

  private void start() {
    Cluster cluster = wiring.cluster();
    List<String> problems = cluster == null ? List.of() : cluster.problems(placed);
    if (problems.isEmpty()) {
      problems = placed.hopProblems();
    }
    if (!problems.isEmpty()) {
      throw new LookupException(String.join(" ", problems));
    }
    errorHop = host.errorHop();
    Settings settings = placed.settings();
    Step created =
        placed.form() == Form.LOOKUP
            ? new LookupStep(settings, host)
            : placed.form() == Form.WRITER
                ? new WriterStep(settings, host)
                : new ReaderStep(settings, host);
    step = created;
    created.init();
  }

  /** False when the step has finished. */
  public boolean processRows() {
    if (!finished) {
      guarded(this::advance);
      traffic.report();
      if (finished) {
        finish();
      }
    }
    return !finished;
  }

  private void finish() {
    if (host.isConnected()) {
      host.output().finish();
    }
    wiring.finish();
  }

  private void advance() throws Exception {
    host.connect();
    finished = !requireNonNull(step).processRows();
    if (errorHop != null) {
      traffic.checkRate(errorHop);
    }
  }

  /** The single-threaded engine calls a step once for each waiting row, and so perhaps never. */
  public void batchComplete() {
    for (int idle = 0; idle < IDLE_CALLS && !finished; ) {
      long before = traffic.rowsMoved();
      processRows();
      idle = traffic.rowsMoved() == before ? idle + 1 : 0;
    }
  }

  public void stop() {
    Step running = step;
    if (running != null) {
      running.stop();
    }
  }

  public void dispose() {

    Step running = step;
    if (running != null) {
      guarded(running::dispose);
    }
    finished = true;
  }

  private void guarded(HostCall call) {
    try {
      HostCall.make(call);
    } catch (StoppedException e) {
      finished = true;
    } catch (LookupException e) {
      finished = true;
      wiring.fail(String.valueOf(e.getMessage()), null);
    } catch (RuntimeException e) {
      finished = true;
      wiring.fail(e.toString(), e);
    }
  }
}
