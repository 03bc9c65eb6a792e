package org.cachedlookup.kettle.server;

import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.rules.TemporaryFolder;

/** A Linux network or mount namespace of the test's own, which needs no privileges. */
final class Namespace implements AutoCloseable {
  private final String kind;
  private final Program holder;

  /** Runs the shell command {@code setUp} in a new namespace, or skips the test. */
  Namespace(String kind, String setUp, TemporaryFolder folder) throws Exception {
    assumeTrue("this test needs Linux namespaces", System.getProperty("os.name").equals("Linux"));
    this.kind = "--" + kind;
    String script = "unshare --map-root-user " + this.kind + " sh -c \"$0\" || echo 'ended badly'";
    holder =
        new Program(
            new ProcessBuilder(
                "sh", "-c", script, setUp + " && echo pid $$ ended well && read never"),
            folder);
    Program.until(() -> holder.log().contains("ended"));
    assumeTrue(
        "cannot make a " + kind + " namespace: " + holder.log(),
        holder.log().contains("ended well"));
  }

  private String pid() throws IOException {
    return holder.log().replaceFirst("(?s).*pid (\\d+).*", "$1");
  }

  ProcessBuilder enter(ProcessBuilder command) throws IOException {
    command
        .command()
        .addAll(
            0,
            List.of(
                "nsenter", "--target", pid(), "--user", kind, "--preserve-credentials", "--wd=."));
    return command;
  }

  /** A file of the namespace, as this process reaches it. */
  Path outside(Path file) throws IOException {
    return Path.of("/proc", pid(), "root", file.toString());
  }

  @Override
  public void close() {
    holder.close();
  }
}
