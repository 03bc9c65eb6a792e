package org.cachedlookup.testing;

import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Waits;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.host.Step;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.step.LookupStep;
import org.cachedlookup.step.ReaderStep;
import org.cachedlookup.step.WriterStep;

/** Runs step copies as the hosts do: all are initialised, then each runs on a thread of its own. */
public final class TestRun {
  public final Map<String, String> variables = new ConcurrentHashMap<>();
  public final List<String> log = new CopyOnWriteArrayList<>();

  /** Pairs of step names between which rows flow. */
  public final Set<List<String>> paths = new HashSet<>();

  final HostDatabase database;
  final TestJob transformation = new TestJob();
  final TestJob job;
  volatile boolean stopped;
  volatile boolean cutShort;
  private final List<TestCopy> copies = new ArrayList<>();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  public TestRun(HostDatabase database) {
    this(database, null);
  }

  public TestRun(HostDatabase database, TestJob job) {
    this.database = database;
    this.job = job == null ? transformation : job;
  }

  public TestCopy lookup(String name, Settings settings) {
    return add(name, copy -> new LookupStep(settings, copy));
  }

  public TestCopy writer(String name, Settings settings) {
    return add(name, copy -> new WriterStep(settings, copy));
  }

  public TestCopy reader(String name, Settings settings) {
    return add(name, copy -> new ReaderStep(settings, copy));
  }

  private TestCopy add(String name, Function<TestCopy, Step> step) {
    TestCopy copy =
        new TestCopy(
            this,
            name,
            (int) copies.stream().filter(other -> other.stepName().equals(name)).count(),
            step);
    copies.add(copy);
    return copy;
  }

  /** Throws the first failure of any step. */
  public TestRun run() {
    copies.forEach(copy -> guarded(copy.step::init));
    List<CompletableFuture<Boolean>> threads = new ArrayList<>();
    for (TestCopy copy : copies) {
      threads.add(
          Waits.inBackground(
              copy.stepName(),
              () -> {
                guarded(
                    () -> {
                      while (!stopped && copy.step.processRows()) {
                        Thread.onSpinWait();
                      }
                    });
                return guarded(copy.step::dispose);
              }));
    }
    threads.forEach(thread -> assertTrue("A step hangs", Waits.isDone(thread, 300_000)));
    transformation.close();
    if (failure.get() instanceof RuntimeException) {
      throw (RuntimeException) failure.get();
    } else if (failure.get() != null) {
      throw new AssertionError(failure.get());
    }
    return this;
  }

  /** Runs, and returns the message with which the run fails. */
  public String failure() {
    return assertThrows(LookupException.class, this::run).getMessage();
  }

  private boolean guarded(Runnable work) {
    try {
      work.run();
      return true;
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
      stop();
      return false;
    }
  }

  public void stop() {
    stopped = true;
    copies.forEach(copy -> copy.step.stop());
  }

  /** Lets the inputs end as they do when a step upstream fails or the run is stopped safely. */
  public void cutShort() {
    cutShort = true;
  }

  public String logged() {
    return String.join("\n", log);
  }
}
