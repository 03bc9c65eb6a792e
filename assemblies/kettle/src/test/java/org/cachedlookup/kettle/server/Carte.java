package org.cachedlookup.kettle.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.cachedlookup.harness.FlowXml.tag;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.kettle.InstalledPdi;
import org.pentaho.di.cluster.SlaveServer;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransConfiguration;
import org.pentaho.di.trans.TransExecutionConfiguration;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.www.RegisterTransServlet;
import org.pentaho.di.www.SlaveServerTransStatus;
import org.pentaho.di.www.WebResult;

/** A real Carte on loopback, with a password and a temporary folder of its own. */
final class Carte implements AutoCloseable {
  static {
    // Starts Kettle, whose client talks to the server.
    requireNonNull(Host.CURRENT);
  }

  /** A transformation that was sent to this server. */
  final class Run {
    private final String name;
    private final String id;

    Run(String name, String id) {
      this.name = name;
      this.id = id;
    }

    /** Returns once the steps are initialised, or have refused. */
    Run start() throws Exception {
      server.startTransformation(name, id);
      return this;
    }

    /** The first half of {@link #start}, for runs that are to begin together. */
    Run prepare() throws Exception {
      call("prepareExec");
      return this;
    }

    void startPrepared() throws Exception {
      call("startExec");
    }

    private void call(String service) throws Exception {
      String query = "/?xml=Y&id=" + id + "&name=" + URLEncoder.encode(name, UTF_8);
      WebResult reply = WebResult.fromXMLString(server.execService("/kettle/" + service + query));
      assertEquals(reply.getMessage(), WebResult.STRING_OK, reply.getResult());
    }

    private SlaveServerTransStatus status() throws Exception {
      // Asking for the result keeps Carte from answering out of its cache.
      return server.getTransStatus(name, id, 0, true);
    }

    boolean hasEnded() throws Exception {
      SlaveServerTransStatus status = status();
      return status.getStatusDescription().matches("(Finished|Stopped).*")
          && status.getStepStatusList().stream()
              .noneMatch(step -> step.getStatusDescription().matches("Running|Halting"));
    }

    String log() throws Exception {
      return status().getLoggingString();
    }

    long errors() throws Exception {
      Program.until(this::hasEnded);
      return status().getResult().getNrErrors();
    }

    /** Waits for a good end, and gives the log. */
    String succeeds() throws Exception {
      long errors = errors();
      assertEquals(log(), 0, errors);
      assertEquals(log(), Trans.STRING_FINISHED, status().getStatusDescription());
      return log();
    }

    void stop() throws Exception {
      server.stopTransformation(name, id);
    }

    void remove() throws Exception {
      assertEquals(WebResult.STRING_OK, server.removeTransformation(name, id).getResult());
    }
  }

  final SlaveServer server;
  final Program program;
  final Path temporaryFolder;

  /** Starts the process; see {@link #ready}. */
  Carte(InstalledPdi pdi, String name) throws IOException {
    String port = "" + Program.freePort();
    String password = UUID.randomUUID().toString();
    server = new SlaveServer(name, "127.0.0.1", port, "test", password);
    temporaryFolder = pdi.newFolder().toPath();
    Path config = Files.writeString(pdi.newFile().toPath(), tag("slave_config", server.getXML()));
    ProcessBuilder command = pdi.command("carte", config.toString());
    // The first compiler alone starts sooner.
    command
        .environment()
        .put(
            "PENTAHO_DI_JAVA_OPTIONS",
            "-Xmx512m -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=" + temporaryFolder);
    program = new Program(command, pdi);
  }

  Carte ready() throws Exception {
    program.runsUntil(this::answers);
    return this;
  }

  private boolean answers() {
    try {
      return server.getStatus() != null;
    } catch (Exception notYet) {
      return false;
    }
  }

  /** Sends the transformation and nothing else: the server has no definitions of its own. */
  Run register(Flow flow) throws Exception {
    TransMeta transMeta = Flows.parse(flow);
    String xml = new TransConfiguration(transMeta, new TransExecutionConfiguration()).getXML();
    WebResult reply =
        WebResult.fromXMLString(server.sendXML(xml, RegisterTransServlet.CONTEXT_PATH + "/?xml=Y"));
    assertEquals(reply.getMessage(), WebResult.STRING_OK, reply.getResult());
    return new Run(transMeta.getName(), reply.getId());
  }

  Run start(Flow flow) throws Exception {
    return register(flow).start();
  }

  @Override
  public void close() {
    program.close();
  }
}
