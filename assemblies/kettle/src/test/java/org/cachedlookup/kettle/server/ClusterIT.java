package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertTrue;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.JUnitCore;

/**
 * Kettle opens the row sockets of a cluster on every interface. So {@link ClusterCases} runs in a
 * network that has loopback alone.
 */
public class ClusterIT {
  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  @Test
  public void aMasterAndTwoSlaves() throws Exception {
    ProcessBuilder java =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    java.command().addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    for (String property : List.of("pdi.home", "zip", "KETTLE_HOME", "h2.bindAddress")) {
      java.command().add("-D" + property + "=" + System.getProperty(property));
    }
    java.command()
        .addAll(
            List.of(
                "-XX:TieredStopAtLevel=1",
                JUnitCore.class.getName(),
                ClusterCases.class.getName()));
    java.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    try (Namespace network =
            new Namespace("net", "PATH=$PATH:/sbin:/usr/sbin ip link set lo up", folder);
        Program cases = new Program(network.enter(java), folder)) {
      String log = cases.succeeds();
      assertTrue(log, Pattern.compile("OK \\([1-9]\\d* tests\\)").matcher(log).find());
    }
  }
}
