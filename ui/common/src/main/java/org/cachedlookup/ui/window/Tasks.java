package org.cachedlookup.ui.window;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.ui.designer.EditedStep;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** Runs slow work off the UI thread, showing its progress and a button that cancels it. */
public final class Tasks {
  private final Texts texts;
  private final EditedStep step;
  private final Runnable beforeResult;
  private final Display display;
  private final Composite bar;
  private final Label doing;
  private final Map<String, AtomicBoolean> running = new LinkedHashMap<>();
  private Runnable onChange = () -> {};

  Tasks(Composite parent, Look look, Texts texts, EditedStep step, Runnable beforeResult) {
    this.texts = texts;
    this.step = step;
    this.beforeResult = beforeResult;
    display = parent.getDisplay();
    bar = look.box(parent, 3);
    bar.setLayoutData(Look.stretched(1));
    new ProgressBar(bar, SWT.INDETERMINATE)
        .setLayoutData(new GridData(SWT.BEGINNING, SWT.CENTER, false, false));
    doing = look.label(bar, "");
    look.button(bar, SWT.PUSH, "stop", this::cancelAll);
    Look.show(bar, false);
    bar.addDisposeListener(event -> running.values().forEach(stopped -> stopped.set(true)));
  }

  /**
   * Starts work, in place of any earlier work of the same key. One of the two callbacks follows on
   * the UI thread, unless the work is cancelled.
   */
  public <T> void start(
      String key, Function<Environment, T> work, Consumer<T> onResult, Consumer<String> onFailure) {
    AtomicBoolean stopped = new AtomicBoolean();
    AtomicBoolean earlier = running.put(key, stopped);
    if (earlier != null) {
      earlier.set(true);
    }
    Environment environment = step.environment(stopped::get);
    Runnable task =
        () -> {
          try {
            T result = work.apply(environment);
            finish(key, stopped, () -> onResult.accept(result));
          } catch (RuntimeException | LinkageError e) {
            finish(key, stopped, () -> onFailure.accept(texts.failure(e)));
          }
        };
    Thread thread = new Thread(task, "cached-lookup-dialog-" + key);
    thread.setDaemon(true);
    thread.start();
    showProgress();
  }

  /** Asks an inspector of those settings. */
  public <T> void inspect(
      String key,
      Settings settings,
      Function<Inspector, T> question,
      Consumer<T> onResult,
      Consumer<String> onFailure) {
    start(
        key,
        environment -> {
          try (Inspector inspector = new Inspector(settings, environment)) {
            return question.apply(inspector);
          }
        },
        onResult,
        onFailure);
  }

  boolean isBusy() {
    return !running.isEmpty();
  }

  void onChange(Runnable listener) {
    onChange = listener;
  }

  private void finish(String key, AtomicBoolean stopped, Runnable outcome) {
    if (!stopped.get()) {
      display.asyncExec(
          () -> {
            if (!stopped.get()) {
              running.remove(key);
              showProgress();
              beforeResult.run();
              outcome.run();
            }
          });
    }
  }

  /** The window is free at once, even while a driver takes its time to notice. */
  private void cancelAll() {
    running.values().forEach(stopped -> stopped.set(true));
    running.clear();
    showProgress();
  }

  private void showProgress() {
    running.keySet().forEach(key -> doing.setText(texts.get("doing." + key)));
    Look.show(bar, isBusy());
    onChange.run();
  }
}
