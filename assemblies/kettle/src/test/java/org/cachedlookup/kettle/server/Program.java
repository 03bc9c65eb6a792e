package org.cachedlookup.kettle.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.kettle.InstalledPdi;
import org.junit.rules.TemporaryFolder;

/** A process that a test started, with its output in a file. Closing kills it. */
final class Program implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private final Process process;
  private final Path log;

  Program(ProcessBuilder command, TemporaryFolder folder) throws IOException {
    log = folder.newFile().toPath();
    process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
  }

  /** The command by which Pan runs a flow. */
  static ProcessBuilder pan(InstalledPdi pdi, String ktr, String javaOptions, String... options)
      throws IOException {
    Path file =
        Files.writeString(Files.createTempFile(pdi.getRoot().toPath(), "flow", ".ktr"), ktr);
    ProcessBuilder command = pdi.command("pan", "-file=" + file);
    command.command().addAll(List.of(options));
    command.environment().put("PENTAHO_DI_JAVA_OPTIONS", javaOptions);
    return command;
  }

  static Program pan(InstalledPdi pdi, Flow flow, String javaOptions) throws IOException {
    return new Program(pan(pdi, FlowXml.ktr(flow), javaOptions), pdi);
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Waits until {@code condition} holds. */
  static void until(Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.call()) {
      assertTrue("Waited in vain", System.nanoTime() - end < 0);
      Thread.sleep(20);
    }
  }

  /** Waits until {@code condition} holds, which must be before the program ends. */
  void runsUntil(Callable<Boolean> condition) throws Exception {
    until(() -> !process.isAlive() || condition.call());
    assertTrue(log(), process.isAlive());
  }

  String log() throws IOException {
    return new String(Files.readAllBytes(log), UTF_8);
  }

  long pid() {
    return process.pid();
  }

  /** The Java process that a start script became or started. */
  long javaPid() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants())
        .filter(each -> each.info().command().orElse("").endsWith("java"))
        .findFirst()
        .orElseThrow()
        .pid();
  }

  int exitCode() throws Exception {
    assertTrue("The program hangs", process.waitFor(5, TimeUnit.MINUTES));
    return process.exitValue();
  }

  /** Waits for a good end, and gives the log. */
  String succeeds() throws Exception {
    int code = exitCode();
    assertEquals(log(), 0, code);
    return log();
  }

  /** Waits for a bad end, whose log must have each of these texts. */
  void failsWith(String... texts) throws Exception {
    int code = exitCode();
    assertNotEquals(log(), 0, code);
    for (String text : texts) {
      Flows.assertContains(text, log());
    }
  }

  @Override
  public void close() {
    process.descendants().forEach(ProcessHandle::destroyForcibly);
    process.destroyForcibly().onExit().join();
  }
}
