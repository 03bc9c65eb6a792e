package org.cachedlookup.benchmark;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs each arm of the chosen workloads, checks that they agree, and prints a table for each. */
public final class Comparison {
  private static final boolean ON_KETTLE = "kettle".equals(System.getProperty("host"));

  private final Path work;
  private int runs = 3;
  private boolean oursAlone;

  private Comparison(Path work) {
    this.work = work;
  }

  static List<Workload> workloads() {
    return Stream.concat(CoreWorkloads.all().stream(), WideWorkloads.all().stream())
        .collect(toList());
  }

  public static void main(String[] arguments) throws Exception {
    Comparison comparison = new Comparison(Files.createTempDirectory("cached-lookup-benchmark"));
    Pattern chosen = Pattern.compile("^core");
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i].equals("--runs")) {
        comparison.runs = Integer.parseInt(arguments[++i]);
      } else if (arguments[i].equals("--ours")) {
        comparison.oursAlone = true;
      } else {
        chosen = Pattern.compile(arguments[i]);
      }
    }
    System.out.printf(
        "%s, Java %s, %d processors%n",
        ON_KETTLE ? "Kettle" : "Hop",
        Runtime.version(),
        Runtime.getRuntime().availableProcessors());
    try (DelayingProxy proxy = new DelayingProxy(Server.POSTGRESQL.address())) {
      System.setProperty(Server.PROXY_PORT, "" + proxy.port());
      for (Workload workload : workloads()) {
        if (chosen.matcher(workload.name).find()) {
          comparison.run(workload);
        }
      }
    } finally {
      try (Stream<Path> files = Files.walk(comparison.work)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void run(Workload workload) throws IOException, InterruptedException, SQLException {
    System.out.printf("%n%s: %s%n", workload.name, workload.description);
    if (workload.server.url() == null) {
      System.out.println("  Skipped: there is no " + workload.server + ".");
      return;
    } else if (!ON_KETTLE && workload.arms.stream().allMatch(arm -> arm.needsKettle)) {
      System.out.println("  Skipped: it needs Kettle's own steps.");
      return;
    } else if (workload.server != Server.H2) {
      workload.table.ensure(workload.server);
    }
    System.out.printf(
        "  %-42s %8s %8s %8s %8s %8s %8s%n",
        "", "seconds", "cold", "MB held", "queries", "faster", "smaller");
    Map<Arm, Result> results = new LinkedHashMap<>();
    for (Arm arm : workload.arms) {
      if ((ON_KETTLE || !arm.needsKettle) && !(oursAlone && arm.role == Arm.Role.BUILT_IN)) {
        results.put(arm, measure(workload, arm));
        print(arm, results);
      }
    }
    if (results.keySet().stream()
            .filter(arm -> arm.role != Arm.Role.LIMIT)
            .map(arm -> results.get(arm).output)
            .distinct()
            .count()
        > 1) {
      throw new IllegalStateException("The arms gave different rows: " + results.values());
    }
  }

  private Result measure(Workload workload, Arm arm) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(work, "arm");
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx4g"));
    Stream.of("java.net", "java.lang", "sun.net.www.protocol.jar")
        .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
    Stream.of("pdi.home", Server.PROXY_PORT)
        .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
    Stream.of("work", "KETTLE_HOME", "HOP_CONFIG_FOLDER", "HOP_AUDIT_FOLDER")
        .forEach(name -> command.add("-D" + name + "=" + folder));
    command.addAll(
        List.of(
            "-Duser.timezone=UTC",
            "-cp",
            System.getProperty("host.classpath"),
            ArmRun.class.getName()));
    command.addAll(
        List.of(
            workload.name,
            "" + workload.arms.indexOf(arm),
            "" + runs,
            folder.resolve("result").toString()));
    Path log = folder.resolve("log");
    if (new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start()
            .waitFor()
        != 0) {
      throw new IllegalStateException(arm.name + " failed:\n" + Files.readString(log));
    }
    return Result.parse(Files.readString(folder.resolve("result")));
  }

  /**
   * Ours is set against the fastest built-in step or baseline, and where there is none against
   * Dummy.
   */
  private static void print(Arm arm, Map<Arm, Result> results) {
    Result own = results.get(arm);
    Result rival =
        arm.role != Arm.Role.OURS
            ? null
            : results.keySet().stream()
                .filter(other -> other.role != Arm.Role.OURS)
                .min(
                    Comparator.comparing((Arm other) -> other.role == Arm.Role.LIMIT)
                        .thenComparing(other -> results.get(other).seconds))
                .map(results::get)
                .orElse(null);
    boolean comparesMemory =
        rival != null && rival.bytesHeld > 1_000_000 && own.bytesHeld > 1_000_000;
    System.out.printf(
        Locale.ROOT,
        "  %-42s %8.3f %8.3f %8s %8d %8s %8s%n",
        arm.name,
        own.seconds,
        own.firstSeconds,
        own.bytesHeld < 0 ? "" : String.format(Locale.ROOT, "%.1f", own.bytesHeld / 1e6),
        own.queries,
        rival == null ? "" : ratio(rival.seconds / own.seconds),
        comparesMemory ? ratio((double) rival.bytesHeld / own.bytesHeld) : "");
  }

  private static String ratio(double times) {
    return String.format(Locale.ROOT, times < 10 ? "%.2fx" : "%.0fx", times);
  }
}
