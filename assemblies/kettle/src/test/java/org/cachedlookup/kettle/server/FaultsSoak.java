package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Real Pan looks up a million rows while its database fails. {@code -Dseed} repeats a run. */
public class FaultsSoak {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  @ClassRule public static final OwnPostgreSql SERVER = new OwnPostgreSql();
  private static final int ROWS = 1_000_000;
  private static final long SEED = Long.getLong("seed", 1);

  @Rule public final TemporaryFolder files = new TemporaryFolder();
  private final Random random = new Random(SEED);

  @BeforeClass
  public static void fill() throws SQLException {
    SERVER.ask("create table reps as " + OwnPostgreSql.reps(ROWS) + " where id % 1000 <> 0");
    SERVER.ask("alter table reps add primary key (id)");
    SERVER.ask("vacuum analyze reps");
  }

  private Path file(String name) {
    return files.getRoot().toPath().resolve(name);
  }

  private Program pan(String mode, int retries) throws Exception {
    Flow flow = SERVER.flow();
    Flows.count(flow, ROWS, 1);
    // The digest makes a load last long enough to be hit.
    Settings lookup =
        Lookups.inTable("")
            .set(Tags.QUERY, "select id, name from reps where md5(repeat(name, 100)) <> ''")
            .set(Tags.MODE, mode)
            .set(Tags.RETRIES, "" + retries)
            .set(Tags.NO_MATCH_STEP, "unknown");
    flow.lookup("lookup", lookup).from("in").errorsTo("errors", "");
    for (String sink : List.of("out", "unknown", "errors")) {
      Flows.print(flow, sink, file(sink)).from("lookup");
    }
    return Program.pan(PDI, flow, "-Xmx512m");
  }

  private static void awaitWork(Program pan) throws Exception {
    pan.runsUntil(
        () ->
            SERVER.sessions("count(*) filter (where query like '%md5%' and query !~ '1 ?= ?0')")
                > 0);
  }

  private static long retries(Program pan) throws IOException {
    return pan.log().lines().filter(line -> line.contains("did not answer")).count();
  }

  private void survives(String mode, String... faults) throws Exception {
    List<String> shuffled = Arrays.asList(faults);
    Collections.shuffle(shuffled, random);
    try (Program pan = pan(mode, 20)) {
      for (String fault : shuffled) {
        awaitWork(pan);
        Thread.sleep(random.nextInt(600));
        long before = retries(pan);
        if (fault.equals("kill")) {
          SERVER.sessions("count(pg_terminate_backend(pid))");
        } else {
          SERVER.stop(fault);
          SERVER.start();
        }
        Program.until(() -> retries(pan) > before || pan.log().contains("Finished!"));
        assertTrue("The run did not notice the fault: " + pan.log(), retries(pan) > before);
      }
      pan.succeeds();
      System.out.printf(
          "faults: seed %d, %s mode, %s, %d retries%n", SEED, mode, shuffled, retries(pan));
    }
    Flows.assertLines(
        file("out"),
        ROWS - ROWS / 1000,
        line -> {
          long id = line + (line - 1) / 999;
          return id + ",rep " + id;
        });
    Flows.assertLines(file("unknown"), ROWS / 1000, line -> "" + line * 1000);
    assertEquals(0, file("errors").toFile().length());
  }

  @Test
  public void fullMode() throws Exception {
    survives("full", "kill", "fast", "immediate");
  }

  @Test
  public void partialMode() throws Exception {
    survives("partial", "kill", "kill", "kill", "kill", "fast", "immediate");
  }

  @Test
  public void noCache() throws Exception {
    survives("none", "kill", "kill", "kill", "kill", "fast", "immediate");
  }

  @Test
  public void anOutageFailsTheRunAndSendsNothingDownTheErrorHop() throws Exception {
    try (Program pan = pan("partial", 2)) {
      awaitWork(pan);
      SERVER.stop("immediate");
      try {
        pan.failsWith("2 retries did not bring it back");
      } finally {
        SERVER.start();
      }
    }
    assertEquals(0, file("errors").toFile().length());
    assertTrue(Files.readAllLines(file("unknown")).stream().allMatch(id -> id.endsWith("000")));
  }
}
