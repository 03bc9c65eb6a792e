package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertArrayEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Real Pan on a disk of 4 MB that fills up, and on one that is read-only. */
public class DiskSoak {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();

  @Rule public final TemporaryFolder disk = new TemporaryFolder();

  private Namespace mount(String options) throws Exception {
    return new Namespace(
        "mount", "mount -t tmpfs -o " + options + " small '" + disk.getRoot() + "'", PDI);
  }

  private static Program pan(Namespace mounts, Flow flow, String javaOptions) throws IOException {
    return new Program(
        mounts.enter(Program.pan(PDI, FlowXml.ktr(flow), "-Xmx256m " + javaOptions)), PDI);
  }

  private static Flow writing(long rows, Settings writer) {
    Flow flow = new Flow();
    Flows.count(flow, rows, 1);
    flow.writer("writer", writer).from("in");
    return flow;
  }

  @Test
  public void aFullDiskLeavesTheOldCacheFile() throws Exception {
    Path file = disk.getRoot().toPath().resolve("ids.cache");
    Settings writer = new Settings().set(Tags.CACHE_FILE, file.toString());
    try (Namespace mounts = mount("size=4m");
        Program small = pan(mounts, writing(1000, writer), "")) {
      small.succeeds();
      byte[] old = Files.readAllBytes(mounts.outside(file));
      try (Program large = pan(mounts, writing(2_000_000, writer), "")) {
        large.failsWith("Cannot write the cache file " + file, "No space left on device");
      }
      assertArrayEquals(old, Files.readAllBytes(mounts.outside(file)));
      assertArrayEquals(
          new String[] {"ids.cache"}, mounts.outside(file.getParent()).toFile().list());
    }
  }

  private void cannotUseTheTemporaryFolder(String options, Flow flow, String cause)
      throws Exception {
    try (Namespace mounts = mount(options);
        Program pan = pan(mounts, flow, "-Djava.io.tmpdir=" + disk.getRoot())) {
      pan.failsWith("Cannot write to the temporary folder " + disk.getRoot(), cause);
    }
  }

  private static Flow spilling() {
    return writing(3_000_000, Lookups.cache("ids").set(Tags.MEMORY_LIMIT_MB, "1"));
  }

  @Test
  public void aFullTemporaryFolderFailsACacheThatSpills() throws Exception {
    cannotUseTheTemporaryFolder("size=4m", spilling(), "No space left on device");
  }

  @Test
  public void aReadOnlyTemporaryFolderFailsACacheThatSpills() throws Exception {
    cannotUseTheTemporaryFolder("ro", spilling(), "Read-only file system");
  }

  @Test
  public void aFullTemporaryFolderFailsRowsThatWaitForTheirReference() throws Exception {
    Flow flow = new Flow();
    Flows.count(flow, 3_000_000, 1);
    flow.box("in").copying();
    flow.sink("reference").from("in");
    Settings lookup =
        new Settings()
            .set(Tags.SOURCE, "stream")
            .set(Tags.REFERENCE_STEP, "reference")
            .add(Tags.KEYS, Lookups.key("id", "=", "id"));
    flow.lookup("lookup", lookup).from("in", "reference");
    cannotUseTheTemporaryFolder("size=4m", flow, "No space left on device");
  }
}
