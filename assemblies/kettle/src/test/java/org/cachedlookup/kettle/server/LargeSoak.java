package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** References far larger than the heap, in real Pan with default settings. */
public class LargeSoak {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  @ClassRule public static final OwnPostgreSql SERVER = new OwnPostgreSql();

  @Rule public final TemporaryFolder files = new TemporaryFolder();

  /** Looks up every twentieth id of the reference. */
  private void serves(String what, Settings lookup, long entries, LongFunction<String> name)
      throws Exception {
    Path out = files.newFolder().toPath().resolve("out");
    Flow flow = SERVER.flow();
    Flows.count(flow, entries / 20, 20);
    flow.lookup("lookup", lookup).from("in");
    Flows.print(flow, "out", out).from("lookup");
    long start = System.nanoTime();
    try (Program pan = Program.pan(PDI, flow, "-Xmx256m")) {
      String log = pan.succeeds();
      assertEquals(log, List.of(entries), Flows.figures(log, "entries"));
      Flows.assertContains("mapped temporary file", log);
      System.out.printf(
          "large: %s, %d rows in %s bytes, loaded in %s ms, whole run %d s%n",
          what,
          entries,
          Flows.figures(log, "bytes"),
          Flows.figures(log, "load_ms"),
          TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start));
    }
    Flows.assertLines(out, entries / 20, line -> line * 20 + "," + name.apply(line * 20));
  }

  @Test
  public void twentyMillionRows() throws Exception {
    serves(
        "database",
        Lookups.inTable("").set(Tags.QUERY, OwnPostgreSql.reps(20_000_000)),
        20_000_000,
        id -> "rep " + id);
  }

  @Test
  public void aFileOverTwoGibibytes() throws Exception {
    int rows = 2_400_000;
    File file = new File(files.getRoot(), "wide.cache");
    String query =
        "select id, repeat('x', 1000) || id as name from generate_series(1, " + rows + ") id";
    LongFunction<String> name = id -> "x".repeat(1000) + id;
    serves(
        "writing a file",
        Lookups.inTable("").set(Tags.QUERY, query).set(Tags.CACHE_FILE, file.getPath()),
        rows,
        name);
    assertTrue(file.length() > 1L << 31);
    serves(
        "reading its " + file.length() + " bytes",
        Lookups.inCache("").set(Tags.CACHE_FILE, file.getPath()),
        rows,
        name);
  }
}
