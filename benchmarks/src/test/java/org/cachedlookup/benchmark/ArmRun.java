package org.cachedlookup.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.LongStream;
import org.cachedlookup.harness.CountingDriver;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Rows;

/**
 * Measures one arm, in a JVM of its own so that no arm inherits another's compiled code or garbage.
 * A checked run comes first, and warms the JVM for the timed ones.
 */
public final class ArmRun {
  /** An arm this slow is timed by its checked run alone. */
  private static final double SLOW_SECONDS = 25;

  /** A quick arm runs more often than asked, or its median would mostly time the JIT compiler. */
  private static final double LEAST_SECONDS = 5;

  private static final int MOST_RUNS = 15;

  private final Workload workload;
  private final Rows input;
  private final LongAdder checksum = new LongAdder();
  private final LongAdder rows = new LongAdder();

  private ArmRun(Workload workload) {
    this.workload = workload;
    input = workload.input.get();
  }

  /**
   * Takes a workload's name, an arm's number, the number of timed runs and a file for the result.
   */
  public static void main(String[] arguments) throws Exception {
    Workload workload =
        Comparison.workloads().stream()
            .filter(each -> each.name.equals(arguments[0]))
            .findAny()
            .orElseThrow();
    if (workload.server == Server.H2) {
      workload.table.ensure(Server.H2);
    }
    Result result =
        new ArmRun(workload)
            .measure(
                workload.arms.get(Integer.parseInt(arguments[1])), Integer.parseInt(arguments[2]));
    Files.writeString(Path.of(arguments[3]), result.toString(), UTF_8);
    System.exit(0);
  }

  private Result measure(Arm arm, int runs) throws Exception {
    // Starts the host, which is no part of any arm's time.
    flow(Arm.dummy(), Rows.ids(1), false).run().succeeds();
    if (arm.primer != null) {
      flow(arm.primer, input, false).run().succeeds();
    }
    CountingDriver.EXECUTED.clear();
    List<Double> seconds = new ArrayList<>(List.of(time(arm, true)));
    long queries = CountingDriver.EXECUTED.size();
    CountingDriver.EXECUTED.clear();
    double first = seconds.get(0);
    if (first < SLOW_SECONDS && runs > 0) {
      seconds.clear();
      double total = 0;
      while (seconds.size() < runs || (total < LEAST_SECONDS && seconds.size() < MOST_RUNS)) {
        seconds.add(time(arm, false));
        total += seconds.get(seconds.size() - 1);
      }
    }
    Collections.sort(seconds);
    long held =
        first < SLOW_SECONDS && workload.repeats == 1 && rows.sum() > 0 ? memoryHeld(arm) : -1;
    return new Result(
        seconds.get(seconds.size() / 2), first, held, queries, rows.sum() + "/" + checksum.sum());
  }

  private Flow flow(Arm arm, Rows keys, boolean checked) {
    Flow flow = new Flow();
    workload.server.connect(flow, checked);
    flow.source("in", keys);
    arm.steps.accept(flow);
    flow.sink("out").uncollected().from("lookup");
    return flow;
  }

  /** From loading the transformation's XML to the end of its last step. */
  private double time(Arm arm, boolean checked) throws Exception {
    arm.before.run();
    System.gc();
    Flow flow = flow(arm, input, checked);
    long start = System.nanoTime();
    if (workload.repeats == 1) {
      run(flow, checked);
    } else {
      Host.CURRENT.inJob(
          () -> {
            for (int repeat = 0; repeat < workload.repeats; repeat++) {
              run(flow, checked);
            }
            return flow;
          });
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private void run(Flow flow, boolean checked) throws Exception {
    Execution execution = Host.CURRENT.load(flow);
    if (checked) {
      execution.watch("out", (copy, row) -> add(row));
    }
    if (execution.run().errors() > 0 || !execution.started()) {
      throw new IllegalStateException(execution.log());
    }
  }

  /** Whatever the order of the rows, the scale of a decimal, or the subclass of a date. */
  private void add(List<Object> row) {
    long hash = 0;
    for (Object value : row) {
      Object plain =
          value instanceof BigDecimal
              ? ((BigDecimal) value).stripTrailingZeros()
              : value instanceof Date ? (Object) ((Date) value).getTime() : value;
      hash = (hash + (plain == null ? 1 : plain.hashCode())) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    checksum.add(hash);
    rows.increment();
  }

  /**
   * What the heap has gained, after a collection, once all rows are through and the input is still
   * open.
   */
  private long memoryHeld(Arm arm) throws Exception {
    long count = input.stream().count();
    if (count == 0) {
      return -1;
    }
    arm.before.run();
    long before = LongStream.of(liveHeap(), liveHeap()).min().orElseThrow();
    Execution execution = Host.CURRENT.load(flow(arm, input, false)).start();
    Execution.Inlet inlet = execution.inletOf("in");
    for (Object[] row : (Iterable<Object[]>) input.stream()::iterator) {
      while (!inlet.offer(row)) {
        Thread.onSpinWait();
      }
    }
    Execution.until(() -> execution.counters("out").get(0) >= count || execution.isStopped());
    long held = liveHeap() - before;
    inlet.close();
    execution.await().succeeds();
    return Math.max(0, held);
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
