package org.cachedlookup.hop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.cachedlookup.harness.FlowXml.tag;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.hop.core.metadata.SerializableMetadataProvider;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.pipeline.config.IPipelineEngineRunConfiguration;
import org.apache.hop.pipeline.config.PipelineRunConfiguration;
import org.apache.hop.pipeline.engines.local.LocalPipelineRunConfiguration;
import org.apache.hop.pipeline.engines.remote.RemotePipelineRunConfiguration;
import org.apache.hop.run.HopRun;
import org.apache.hop.server.HopServerMeta;
import org.apache.hop.www.HopServer;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.scenario.Scenario;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;

/**
 * Real HopRun and HopServer, with the plugin installed from its zip. Hop's engine comes with no
 * transform that reads or writes a file, so the rows go in and out through cache files.
 */
public class HopProgramsIT extends Scenario {
  private static final int ROWS = 3000;

  private final List<Process> processes = new ArrayList<>();
  private Path home;
  private IHopMetadataProvider metadata;

  @Before
  public void install() throws Exception {
    home = folder.getRoot().toPath();
    try (ZipFile zip = new ZipFile(System.getProperty("zip"))) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        Path target = home.resolve("plugins").resolve(entry.getName());
        if (!entry.isDirectory()) {
          Files.createDirectories(target.getParent());
          Files.copy(zip.getInputStream(entry), target);
        }
      }
    }
    Flow facts = new Flow();
    facts.source("in", Rows.ids(ROWS));
    facts.writer("writer", file("facts")).from("in");
    facts.run().succeeds();

    database.execute(
        "create table reps as select x id, 'rep ' || x name from system_range(1, "
            + ROWS
            + ") t(x) where mod(x, 5) <> 0");
    database.execute("script to '" + home.resolve("sales.sql") + "' table reps");
    Flow connection = new Flow();
    connection.url =
        "jdbc:h2:mem:;DATABASE_TO_LOWER=TRUE;INIT=runscript from '"
            + home.resolve("sales.sql")
            + "'";
    connection.connectionAttributes.put("CUSTOM_DRIVER_CLASS", "org.h2.Driver");
    metadata = EmbeddedHop.metadata(connection);
    save("local", "Local", new LocalPipelineRunConfiguration());
  }

  @After
  public void endProcesses() {
    processes.forEach(process -> process.destroyForcibly().onExit().join());
  }

  private void save(String name, String engineId, IPipelineEngineRunConfiguration engine)
      throws Exception {
    engine.setEnginePluginId(engineId);
    metadata
        .getSerializer(PipelineRunConfiguration.class)
        .save(new PipelineRunConfiguration(name, "", null, new ArrayList<>(), engine, null, false));
  }

  private Settings file(String name) {
    return new Settings().set(Tags.CACHE_FILE, home.resolve(name + ".cache").toString());
  }

  private Process start(Class<?> program, String... arguments) throws IOException {
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-DHOP_PLUGIN_BASE_FOLDERS=" + home.resolve("plugins"),
            "-DHOP_CONFIG_FOLDER=" + home,
            "-DHOP_AUTO_CREATE_CONFIG=Y",
            program.getName());
    java.command().addAll(List.of(arguments));
    // Hop's own jars, and nothing of this build.
    java.environment()
        .put(
            "CLASSPATH",
            Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(
                    jar ->
                        jar.endsWith(".jar")
                            && !new File(jar).getName().matches("(cached-lookup|caffeine)-.*"))
                .collect(joining(File.pathSeparator)));
    Process process =
        java.directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(home.resolve(program.getSimpleName() + ".log").toFile())
            .start();
    processes.add(process);
    return process;
  }

  private String log(Class<?> program) throws IOException {
    return Files.readString(home.resolve(program.getSimpleName() + ".log"), ISO_8859_1);
  }

  private void runsEachModeAndGivesTheJoin(String configuration) throws Exception {
    Flow flow = new Flow();
    flow.reader("in", file("facts")).copying();
    for (String mode : Lookups.MODES) {
      flow.lookup(
              mode,
              Lookups.inTable("reps")
                  .set(Tags.MODE, mode)
                  .set(Tags.NO_MATCH_STEP, "unknown " + mode))
          .from("in");
      flow.writer("out " + mode, file(mode)).from(mode);
      flow.writer("unknown " + mode, file("unknown " + mode)).from(mode);
    }
    Path pipeline = Files.writeString(home.resolve("flow.hpl"), FlowXml.hpl(flow));
    Path export =
        Files.writeString(
            home.resolve("metadata.json"), new SerializableMetadataProvider(metadata).toJson());
    int code =
        start(HopRun.class, "-f", pipeline.toString(), "-r", configuration, "-m", export.toString())
            .waitFor();
    assertEquals(log(HopRun.class), 0, code);

    List<List<Object>> join = new ArrayList<>();
    try (Statement statement = database.connection().createStatement();
        ResultSet rows =
            statement.executeQuery(
                "select x, name from system_range(1, "
                    + ROWS
                    + ") t(x) join reps on id = x order by x")) {
      while (rows.next()) {
        join.add(Rows.row(rows.getLong(1), rows.getString(2)));
      }
    }
    for (String mode : Lookups.MODES) {
      assertEquals(join, read(mode).rows("out"));
      assertEquals(Lookups.ids(ROWS, id -> id % 5 == 0), read("unknown " + mode).sortedIds("out"));
    }
  }

  private Execution read(String name) throws Exception {
    Flow flow = new Flow();
    flow.reader("reader", file(name));
    flow.sink("out").from("reader");
    return flow.run().succeeds();
  }

  @Test
  public void hopRun() throws Exception {
    runsEachModeAndGivesTheJoin("local");
  }

  @Test
  public void hopServer() throws Exception {
    HopServerMeta server;
    try (ServerSocket web = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        ServerSocket shutdown = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      server =
          new HopServerMeta(
              "server",
              "127.0.0.1",
              "" + web.getLocalPort(),
              "" + shutdown.getLocalPort(),
              "test",
              UUID.randomUUID().toString());
    }
    metadata.getSerializer(HopServerMeta.class).save(server);
    RemotePipelineRunConfiguration remote = new RemotePipelineRunConfiguration();
    remote.setHopServerName(server.getName());
    remote.setRunConfigurationName("local");
    remote.setServerPollDelay("100");
    remote.setServerPollInterval("200");
    save("remote", "Remote", remote);

    Path config =
        Files.writeString(
            home.resolve("server.xml"),
            tag(
                "hop-server-config",
                tag(
                    "hop-server",
                    tag("name", server.getName()),
                    tag("hostname", server.getHostname()),
                    tag("port", server.getPort()),
                    tag("shutdownPort", server.getShutdownPort()),
                    tag("username", server.getUsername()),
                    tag("password", server.getPassword()))));
    Process process = start(HopServer.class, config.toString());
    while (!log(HopServer.class).contains("Created listener")) {
      assertFalse(log(HopServer.class), process.waitFor(50, TimeUnit.MILLISECONDS));
    }
    runsEachModeAndGivesTheJoin("remote");
    assertTrue(log(HopServer.class), log(HopServer.class).contains("matches=2400"));
  }
}
