package org.cachedlookup.ui.hosted;

import static org.junit.Assume.assumeTrue;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** The one UI thread of the test run, and the host that runs on it. */
final class Screen {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static Screen instance;

  final Designer designer = ServiceLoader.load(Designer.class).findFirst().orElseThrow();
  final Shell parent;
  private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

  private Screen() throws Exception {
    CompletableFuture<Shell> started = new CompletableFuture<>();
    Thread thread = new Thread(() -> loop(started), "ui");
    thread.setDaemon(true);
    thread.start();
    parent = started.get();
  }

  /** Skips the calling test where no window can be opened. */
  static Screen get() throws Exception {
    assumeTrue(
        "The dialog tests need an X display, and DISPLAY is not set. Run Maven under xvfb-run.",
        !Objects.toString(System.getenv("DISPLAY"), "").isEmpty());
    assumeTrue(
        "The dialog tests run on Linux only.", System.getProperty("os.name").equals("Linux"));
    if (instance == null) {
      instance = new Screen();
    }
    return instance;
  }

  private void loop(CompletableFuture<Shell> started) {
    try {
      Display display = new Display();
      display.setRuntimeExceptionHandler(uncaught::add);
      designer.start(display);
      Shell shell = new Shell(display);
      shell.open();
      started.complete(shell);
      while (!display.isDisposed()) {
        if (!display.readAndDispatch()) {
          display.sleep();
        }
      }
    } catch (Exception | LinkageError e) {
      started.completeExceptionally(e);
    }
  }

  <T> Future<T> begin(Callable<T> action) {
    FutureTask<T> task = new FutureTask<>(action);
    parent.getDisplay().asyncExec(task);
    return task;
  }

  <T> T call(Callable<T> action) throws Exception {
    return result(begin(action));
  }

  /** Fails too if any listener has thrown meanwhile. */
  <T> T result(Future<T> future) throws Exception {
    T result = future.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
    if (!uncaught.isEmpty()) {
      throw new AssertionError("Thrown on the UI thread", uncaught.remove(0));
    }
    return result;
  }

  void await(Callable<String> failure, Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!call(condition)) {
      if (Instant.now().isAfter(deadline)) {
        throw new AssertionError(call(failure));
      }
      Thread.sleep(20);
    }
  }
}
