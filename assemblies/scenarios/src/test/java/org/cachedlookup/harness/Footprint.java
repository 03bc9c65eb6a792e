package org.cachedlookup.harness;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import com.sun.management.UnixOperatingSystemMXBean;
import java.lang.management.ManagementFactory;

/** What this process holds at one moment. */
public final class Footprint {
  /** The JVM and the hosts start a few timers and open a few jars when they please. */
  private static final int SLACK = 8;

  private final long heap;
  private final int threads;
  private final int connections;
  private final long files;

  public Footprint() {
    System.gc();
    heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    threads = ManagementFactory.getThreadMXBean().getThreadCount();
    connections = CountingDriver.openConnections();
    Object system = ManagementFactory.getOperatingSystemMXBean();
    files =
        system instanceof UnixOperatingSystemMXBean
            ? ((UnixOperatingSystemMXBean) system).getOpenFileDescriptorCount()
            : 0;
  }

  /** The heap may grow by what the host keeps in its logs. */
  public void assertRestored(long heapSlack) {
    Footprint now = new Footprint();
    String change = "from " + this + " to " + now;
    System.out.println("Footprint " + change);
    assertTrue(change, now.heap <= heap + heapSlack);
    assertTrue(change, now.threads <= threads + SLACK);
    assertTrue(change, now.files <= files + SLACK);
    assertEquals(change, connections, now.connections);
  }

  @Override
  public String toString() {
    return (heap >> 20)
        + " MB, "
        + threads
        + " threads, "
        + connections
        + " connections, "
        + files
        + " files";
  }
}
