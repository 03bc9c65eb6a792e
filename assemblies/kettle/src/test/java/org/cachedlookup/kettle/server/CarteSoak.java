package org.cachedlookup.kettle.server;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.ClassRule;
import org.junit.Test;

/** A thousand runs on one Carte, eight at a time, leave it as they found it. */
public class CarteSoak {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  @ClassRule public static final OwnPostgreSql SERVER = new OwnPostgreSql();
  private static final int WARM_UP = 80;
  private static final int RUNS = 1000;
  private static final int ROWS = 500;

  private final Map<String, Integer> outcomes = new ConcurrentHashMap<>();
  private Carte carte;

  private static Settings reps(int last) {
    return Lookups.inTable("").set(Tags.QUERY, OwnPostgreSql.reps(last));
  }

  /** About 2 MB under a limit of one. */
  private static Settings spilling() {
    return Lookups.inTable("")
        .set(
            Tags.QUERY,
            "select *, repeat('x', 2000) as filler from (" + OwnPostgreSql.reps(1000) + ") reps")
        .set(Tags.CACHE_NAME, "wide")
        .set(Tags.MEMORY_LIMIT_MB, "1");
  }

  private void run(int number) throws Exception {
    switch (number % 10) {
      case 0:
      case 1:
      case 2:
        succeeds("plain", reps(ROWS).set(Tags.MODE, Lookups.MODES.get(number % 10)));
        break;
      case 3:
        succeeds("spilling", spilling());
        break;
      case 4:
        succeeds("server's", spilling().set(Tags.CACHE_SCOPE, "server").set(Tags.MAX_AGE, "2s"));
        break;
      case 5:
        succeeds("file", reps(ROWS).set(Tags.CACHE_FILE, PDI.getRoot() + "/reps.cache"));
        break;
      case 6:
        fails(spilling(), 1001, "No match for");
        break;
      case 7:
        fails(Lookups.inTable("missing"), ROWS, "does not exist");
        break;
      default:
        stopped(number);
    }
  }

  private static Flow flow(Settings lookup, long rows) throws SQLException {
    Flow flow = SERVER.flow();
    Flows.count(flow, rows, 1);
    flow.lookup("lookup", lookup).from("in").copies(2);
    return flow;
  }

  private void succeeds(String kind, Settings lookup) throws Exception {
    Carte.Run run = carte.start(flow(lookup, ROWS));
    String log = run.succeeds();
    assertEquals(log, List.of((long) ROWS), Flows.figures(log, "matches"));
    end(run, log.contains("mapped temporary file") ? "spilled" : kind);
  }

  private void fails(Settings lookup, int rows, String reason) throws Exception {
    Carte.Run run = carte.start(flow(lookup, rows));
    Program.until(run::hasEnded);
    Flows.assertContains(reason, run.log());
    end(run, "failed");
  }

  /** At a random moment: in a load, in a query, or among the rows. */
  private void stopped(int number) throws Exception {
    Random random = new Random(number);
    Settings lookup =
        random.nextBoolean()
            ? spilling()
            : Lookups.inTable("")
                .set(Tags.MODE, Lookups.MODES.get(random.nextInt(3)))
                .set(Tags.QUERY, OwnPostgreSql.reps(5) + " where pg_sleep(600 + id) is not null");
    Carte.Run run = carte.start(flow(lookup.set(Tags.NO_MATCH, "keep"), Long.MAX_VALUE));
    Thread.sleep(random.nextInt(300));
    run.stop();
    long errors = run.errors();
    assertEquals(run.log(), 0, errors);
    end(run, "stopped");
  }

  private void end(Carte.Run run, String outcome) throws Exception {
    run.remove();
    outcomes.merge(outcome, 1, Integer::sum);
  }

  private Map<String, Long> after(int from, int to) throws Exception {
    ExecutorService eight = Executors.newFixedThreadPool(8);
    try {
      List<Callable<Integer>> runs =
          IntStream.range(from, to)
              .<Callable<Integer>>mapToObj(
                  number ->
                      () -> {
                        run(number);
                        return number;
                      })
              .collect(toList());
      for (Future<Integer> run : eight.invokeAll(runs)) {
        run.get();
      }
    } finally {
      eight.shutdownNow();
    }
    // The server's caches expire.
    Thread.sleep(4000);
    Map<String, Long> footprint = footprint();
    System.out.println("carte: after " + to + " runs " + footprint + " " + new TreeMap<>(outcomes));
    return footprint;
  }

  private Map<String, Long> footprint() throws Exception {
    Path process = Path.of("/proc", "" + carte.program.javaPid());
    Map<String, Long> figures = new TreeMap<>();
    // Before the collector runs, which would hide a mapping that nothing released.
    figures.put(
        "mappings",
        Files.readAllLines(process.resolve("maps")).stream()
            .filter(line -> line.contains(carte.temporaryFolder + "/cached-lookup"))
            .count());
    figures.put("open files", (long) process.resolve("fd").toFile().list().length);
    figures.put("temporary files", (long) carte.temporaryFolder.toFile().list().length);
    figures.put("connections", SERVER.sessions("count(*)"));
    figures.put("threads", (long) process.resolve("task").toFile().list().length);
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    try (Program histogram =
        new Program(
            new ProcessBuilder(jcmd, "" + process.getFileName(), "GC.class_histogram"), PDI)) {
      String live = histogram.succeeds();
      figures.put("heap KB", sum(live, "Total +\\d+ +(\\d+)") >> 10);
      figures.put(
          "tables and steps",
          sum(live, "(\\d+) +\\d+ +org.cachedlookup.(table.Storage|kettle.KettleStep)\\s"));
    }
    return figures;
  }

  private static long sum(String text, String pattern) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .sum();
  }

  @Test
  public void staysFlat() throws Exception {
    try (Carte started = new Carte(PDI, "carte")) {
      carte = started.ready();
      Map<String, Long> first = after(0, WARM_UP);
      after(WARM_UP, RUNS / 2);
      Map<String, Long> last = after(RUNS / 2, RUNS);
      // Jetty's pools and Kettle's bounded log come and go.
      Map<String, Long> slack =
          Map.of("heap KB", 4096L, "threads", 10L, "open files", 10L, "tables and steps", 10L);
      first.forEach(
          (name, figure) ->
              assertTrue(name, last.get(name) <= figure + slack.getOrDefault(name, 0L)));
      assertEquals(0, last.get("mappings") + last.get("connections"));
      assertTrue(outcomes.toString(), outcomes.get("spilled") >= RUNS / 10);
    }
  }
}
