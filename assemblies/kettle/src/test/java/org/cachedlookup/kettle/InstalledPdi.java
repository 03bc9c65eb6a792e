package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.rules.TemporaryFolder;

/** A PDI outside the checkout, made of links to the real one, with the zip unzipped in plugins/. */
public final class InstalledPdi extends TemporaryFolder {
  @Override
  protected void before() throws Throwable {
    assumeFalse(
        "this test runs PDI's shell scripts", System.getProperty("os.name").startsWith("Windows"));
    super.before();
    Path real = Path.of(System.getProperty("pdi.home"));
    link(real, home(), Set.of("plugins", "logs"));
    link(real.resolve("plugins"), home().resolve("plugins"), Set.of("cached-lookup"));
    try (ZipFile zip = new ZipFile(System.getProperty("zip"))) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Path target = home().resolve("plugins").resolve(entry.getName());
        if (!entry.isDirectory()) {
          Files.createDirectories(target.getParent());
          Files.copy(zip.getInputStream(entry), target);
        }
      }
    }
  }

  /** Removes the links first, since the rule's own deletion would follow them. */
  @Override
  protected void after() {
    try (Stream<Path> files = Files.walk(getRoot().toPath())) {
      for (Path file : files.sorted(Comparator.reverseOrder()).collect(toList())) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void link(Path from, Path to, Set<String> leftOut) throws IOException {
    Files.createDirectories(to);
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(from)) {
      for (Path entry : entries) {
        if (!leftOut.contains(entry.getFileName().toString())) {
          Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
        }
      }
    }
  }

  public Path home() {
    return getRoot().toPath().resolve("data-integration");
  }

  /** A command such as {@code pan} or {@code carte}, with its own Kettle home. */
  public ProcessBuilder command(String program, String... arguments) {
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(
                    Stream.of(home().resolve(program + ".sh").toString()), Stream.of(arguments))
                .collect(toList()));
    command.environment().put("KETTLE_HOME", getRoot().getPath());
    command.environment().put("PENTAHO_JAVA_HOME", System.getProperty("java.home"));
    return command.directory(getRoot()).redirectErrorStream(true);
  }

  /** Runs a command, which must succeed, and gives its log. */
  public String run(String program, String... arguments) throws IOException, InterruptedException {
    Path log = newFile().toPath();
    Process process = command(program, arguments).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(3, TimeUnit.MINUTES);
      assertTrue(Files.readString(log), ended && process.exitValue() == 0);
      return Files.readString(log);
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
  }
}
