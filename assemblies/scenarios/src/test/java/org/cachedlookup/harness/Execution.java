package org.cachedlookup.harness;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.cachedlookup.host.Field;

/** One run of a flow. A host supplies the few calls that differ. */
public abstract class Execution {
  /** The way into one copy of an Injector. */
  public interface Inlet {
    /** False when there was no room for a while. */
    boolean offer(Object[] row);

    void close();
  }

  private final Flow flow;
  private final Map<String, List<List<Object>>> collected = new ConcurrentHashMap<>();
  private final Map<String, String> layouts = new ConcurrentHashMap<>();
  private final Map<String, BiConsumer<Integer, List<Object>>> watchers = new HashMap<>();
  private final Map<String, List<Inlet>> inlets = new LinkedHashMap<>();
  private final List<Thread> feeders = new ArrayList<>();
  private boolean started;

  protected Execution(Flow flow) {
    this.flow = flow;
  }

  /** Initialises the steps; false if one of them refused. */
  protected abstract boolean prepare() throws Exception;

  protected abstract Inlet inlet(String step, int copy, Rows rows) throws Exception;

  /** Hears what each copy writes. */
  protected abstract void listen(String step, Listener listener);

  /** Gets a row's values in normal storage, and a way to ask for its layout. */
  public interface Listener {
    void heard(int copy, Supplier<List<Field>> fields, List<Object> values);
  }

  protected abstract void startThreads() throws Exception;

  /** One round of the single-threaded engine. */
  public abstract void iterate() throws Exception;

  /** Waits for the threads, or disposes of the single-threaded engine. */
  protected abstract void end() throws Exception;

  public abstract void pause(boolean paused);

  public abstract void stop();

  /** Stops the input steps alone, so that the others see an ordinary end of their rows. */
  public abstract void safeStop();

  public abstract boolean isStopped();

  public abstract long errors();

  public abstract String log();

  public abstract String variable(String name);

  /** Rows read, written and rejected, over all copies. */
  public abstract List<Long> counters(String step);

  /**
   * Hands a step's rows, with the copy that wrote them, to {@code watcher} instead of keeping them.
   */
  public Execution watch(String step, BiConsumer<Integer, List<Object>> watcher) {
    watchers.put(step, watcher);
    return this;
  }

  public Execution run() throws Exception {
    start();
    inlets.keySet().forEach(this::feed);
    return await();
  }

  /** Starts the steps, and feeds none of them. */
  public Execution start() throws Exception {
    started = prepare();
    if (!started) {
      return this;
    }
    for (Flow.Box box : flow.boxes.values()) {
      if (box.rows != null) {
        inlets.put(box.name, new ArrayList<>());
        for (int copy = 0; copy < box.copies; copy++) {
          inlets.get(box.name).add(inlet(box.name, copy, box.rows));
        }
      }
      if ((box.type.equals("Dummy") && box.collected) || watchers.containsKey(box.name)) {
        collect(box.name);
      }
    }
    startThreads();
    return this;
  }

  private void collect(String step) {
    List<List<Object>> rows = Collections.synchronizedList(new ArrayList<>());
    collected.put(step, rows);
    BiConsumer<Integer, List<Object>> watcher =
        watchers.getOrDefault(step, (copy, row) -> rows.add(row));
    listen(
        step,
        (copy, fields, row) -> {
          if (!layouts.containsKey(step)) {
            layouts.put(step, Design.describe(fields.get()));
          }
          watcher.accept(copy, row);
        });
  }

  public Inlet inletOf(String step) {
    return inlets.get(step).get(0);
  }

  /** Sends all of a source's rows from a thread of its own, and ends that source. */
  public void feed(String step) {
    List<Inlet> copies = inlets.get(step);
    Thread feeder =
        new Thread(
            () -> {
              Iterator<Object[]> rows = flow.box(step).rows.rows.get().iterator();
              for (int turn = 0; rows.hasNext() && !isStopped(); turn++) {
                Object[] row = rows.next();
                while (!copies.get(turn % copies.size()).offer(row) && !isStopped()) {
                  Thread.onSpinWait();
                }
              }
              copies.forEach(Inlet::close);
            });
    feeder.setDaemon(true);
    feeder.start();
    feeders.add(feeder);
  }

  public Execution await() throws Exception {
    for (Thread feeder : feeders) {
      feeder.join();
    }
    if (started) {
      end();
    }
    return this;
  }

  public Execution succeeds() {
    assertTrue(log(), started && errors() == 0);
    return this;
  }

  /** The run failed, and its log has each of these texts. */
  public Execution failsWith(String... texts) {
    assertTrue(log(), !started || errors() > 0);
    Arrays.stream(texts)
        .forEach(text -> assertTrue(text + " is not in: " + log(), log().contains(text)));
    return this;
  }

  /** Whether every step's init passed, so that rows could move. */
  public boolean started() {
    return started;
  }

  public List<List<Object>> rows(String step) {
    return new ArrayList<>(collected.get(step));
  }

  public List<Object> column(String step, int field) {
    return rows(step).stream().map(row -> row.get(field)).collect(toList());
  }

  /** The integers in a step's first field, in ascending order. */
  public List<Long> sortedIds(String step) {
    return column(step, 0).stream().map(Long.class::cast).sorted().collect(toList());
  }

  /** The layout of a step's first row, as {@link Rows#of} takes it. */
  public String layout(String step) {
    return layouts.get(step);
  }

  /** Waits until {@code condition} holds; the test's own timeout ends a wait in vain. */
  public static void until(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(2);
    }
  }
}
