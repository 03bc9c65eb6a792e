package org.cachedlookup.kettle.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.FlowXml.tag;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.kettle.InstalledPdi;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Before;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Real Pan at its most detailed level writes no password or passphrase anywhere. */
public class SecretsIT {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  private static final String PASSWORD = "Right4Password";
  private static final String WRONG = "Wrong4Password";
  private static final String PASSPHRASE = "open sesame phrase";

  @Rule public final ServedDatabase database = new ServedDatabase(TestDatabase.Kind.H2);
  @Rule public final TemporaryFolder files = new TemporaryFolder();
  private Flow flow;

  @Before
  public void describe() throws SQLException {
    String reps = database.tables.reps(5);
    database.tables.execute("create user reader password '" + PASSWORD + "' admin");
    flow = database.flow();
    Flows.count(flow, 5, 1);
    Settings lookup = Lookups.inTable(reps).set(Tags.RETRIES, "1");
    flow.lookup(
            "lookup",
            lookup
                .copy()
                .set(Tags.CACHE_FILE, files.getRoot() + "/clear.cache")
                .set(Tags.STATISTICS_STEP, "figures"))
        .from("in");
    Flows.print(flow, "figures", files.getRoot().toPath().resolve("figures")).from("lookup");
    flow.lookup(
            "sealed",
            lookup
                .set(Tags.CACHE_FILE, files.getRoot() + "/sealed.cache")
                .set(Tags.PASSPHRASE, PASSPHRASE))
        .from("more");
    flow.sink("more").from("in");
    flow.box("in").copying();
  }

  private Program pan(String login) throws IOException {
    flow.kettleConnection += login;
    return new Program(
        Program.pan(PDI, FlowXml.ktr(flow), "-Xmx256m -XX:TieredStopAtLevel=1", "-level=Rowlevel"),
        PDI);
  }

  private void assertNoSecret(Program pan) throws IOException {
    List<String> texts = new ArrayList<>(List.of(pan.log()));
    for (File file : files.getRoot().listFiles()) {
      texts.add(Files.readString(file.toPath(), ISO_8859_1));
    }
    for (String text : texts) {
      for (String secret : List.of(PASSWORD, WRONG, PASSPHRASE)) {
        assertEquals(
            List.of(), text.lines().filter(line -> line.contains(secret)).collect(toList()));
      }
    }
  }

  @Test
  public void withThePasswordInTheUrl() throws Exception {
    flow.url += ";USER=reader;PASSWORD=" + PASSWORD;
    try (Program pan = pan("")) {
      assertEquals(List.of(5L, 5L), Flows.figures(pan.succeeds(), "matches"));
      assertTrue(
          Set.of(files.getRoot().list())
              .containsAll(Set.of("clear.cache", "sealed.cache", "figures")));
      assertNoSecret(pan);
    }
  }

  @Test
  public void withAWrongPassword() throws Exception {
    try (Program pan = pan(tag("username", "reader") + tag("password", WRONG))) {
      pan.failsWith("Wrong user name or password");
      assertNoSecret(pan);
    }
  }

  @Test
  public void withAUrlThatTheDriversErrorQuotes() throws Exception {
    flow.url = "jdbc:h2x:mem:;USER=reader;PASSWORD=" + WRONG;
    try (Program pan = pan("")) {
      pan.failsWith("No suitable driver", "PASSWORD=***");
      assertNoSecret(pan);
    }
  }
}
