package org.cachedlookup.file;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.testing.ListInput;
import org.cachedlookup.testing.TestRun;
import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Real processes write one cache file, and are killed at it. {@code -Dseed} repeats a run. */
public class FilesSoak {
  private static final int ROWS = 20_000;
  private static final int KILLS = 100;
  private static final int TURNS = 50;

  @Rule public final TemporaryFolder folder = new TemporaryFolder();
  private final List<Process> processes = new ArrayList<>();
  private File file;

  /** The writing process. Its arguments are the file, the write mode, and a range of versions. */
  public static void main(String[] arguments) {
    for (long version = Long.parseLong(arguments[2]);
        version < Long.parseLong(arguments[3]);
        version++) {
      write(arguments[0], arguments[1], version);
    }
  }

  /** Every row names its version, and no two versions share a key. */
  private static void write(String file, String mode, long version) {
    int rows = mode.equals("merge") ? 100 : ROWS;
    Settings writer =
        new Settings()
            .set(Tags.CACHE_FILE, file)
            .set(Tags.WRITE_MODE, mode)
            .add(Tags.WRITER_KEYS, new Settings().set(Tags.FIELD, "k"));
    Stream<Object[]> content =
        LongStream.range(0, rows)
            .mapToObj(row -> new Object[] {version * ROWS + row, text(version)});
    new TestRun(null)
        .writer("writer", writer)
        .rows(new ListInput(ListInput.layout("k Integer, v String"), content.iterator()))
        .into(row -> {})
        .run();
  }

  private static String text(long version) {
    return ("version " + version).repeat(30);
  }

  @Before
  public void name() {
    file = new File(folder.getRoot(), "soak.cache");
  }

  @After
  public void endProcesses() {
    processes.forEach(process -> process.destroyForcibly().onExit().join());
  }

  private Process writing(String mode, long from, long to) throws IOException {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            FilesSoak.class.getName(),
            file.getPath(),
            mode,
            "" + from,
            "" + to);
    java.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    Process process = java.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    processes.add(process);
    return process;
  }

  private List<Object[]> read() {
    return new TestRun(null)
        .reader("reader", new Settings().set(Tags.CACHE_FILE, file.getPath()))
        .run()
        .matched;
  }

  /** The version in the file, all of whose rows must be there. */
  private long wholeVersion() {
    List<Object[]> rows = read();
    assertEquals(ROWS, rows.size());
    long version = (Long) rows.get(0)[0] / ROWS;
    for (int row = 0; row < ROWS; row++) {
      assertEquals(
          List.of(version * ROWS + row, text(version)), Arrays.asList(rows.get(row)).subList(0, 2));
    }
    return version;
  }

  private File[] unfinished() {
    return folder.getRoot().listFiles((parent, name) -> name.endsWith(".unfinished"));
  }

  /** Kills a process so long into its write, or right after it, and gives the time that passed. */
  private long writeFor(long version, long nanos) throws Exception {
    Process process = writing("replace", version, version + 1);
    while (unfinished().length == 0 && process.isAlive()) {
      Thread.sleep(1);
    }
    long start = System.nanoTime();
    while (System.nanoTime() - start < nanos && unfinished().length > 0 && process.isAlive()) {
      Thread.sleep(1);
    }
    long elapsed = System.nanoTime() - start;
    process.destroyForcibly().waitFor();
    return elapsed;
  }

  @Test
  public void aKillLeavesTheOldFileOrTheNew() throws Exception {
    long seed = Long.getLong("seed", 1);
    Random random = new Random(seed);
    long duration = writeFor(0, Long.MAX_VALUE);
    long old = wholeVersion();
    int inTheMiddle = 0;
    int renewed = 0;
    for (long version = 1; version <= KILLS; version++) {
      writeFor(version, (long) (random.nextDouble() * duration));
      long now = wholeVersion();
      assertTrue(now + " after " + old, now == old || now == version);
      renewed += now == version ? 1 : 0;
      old = now;
      for (File left : unfinished()) {
        inTheMiddle++;
        Files.delete(left.toPath());
      }
    }
    System.out.printf(
        "files: seed %d, %d kills, %d in the middle of a write, %d left the new file%n",
        seed, KILLS, inTheMiddle, renewed);
    assertTrue(inTheMiddle > KILLS / 10);
  }

  @Test
  public void twoProcessesWriteAtOnce() throws Exception {
    write(file.getPath(), "replace", 0);
    Process first = writing("replace", 1000, 1000 + TURNS);
    Process second = writing("replace", 2000, 2000 + TURNS);
    int reads = 0;
    int changes = 0;
    for (long writer = 0; first.isAlive() || second.isAlive(); reads++) {
      long now = wholeVersion() / 1000;
      changes += now == writer ? 0 : 1;
      writer = now;
    }
    System.out.printf(
        "files: %d whole reads during %d writes, the writer changed %d times%n",
        reads, 2 * TURNS, changes);
    assertEquals(List.of(0, 0), List.of(first.exitValue(), second.exitValue()));
    assertTrue(changes > 2);
    assertEquals(TURNS - 1, wholeVersion() % 1000);
  }

  @Test
  public void twoProcessesMergeAtOnceAndLoseNothing() throws Exception {
    Process first = writing("merge", 0, TURNS);
    Process second = writing("merge", TURNS, 2 * TURNS);
    assertEquals(List.of(0, 0), List.of(first.waitFor(), second.waitFor()));
    List<Object[]> rows = read();
    assertEquals(2 * TURNS * 100, rows.size());
    assertEquals(rows.size(), rows.stream().map(row -> row[0]).distinct().count());
    System.out.printf(
        "files: %d merges by two processes left all %d rows%n", 2 * TURNS, rows.size());
  }
}
