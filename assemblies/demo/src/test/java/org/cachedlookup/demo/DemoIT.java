package org.cachedlookup.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.junit.Assume.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** The demo script itself, which installs the Hop zip outside the checkout. */
public class DemoIT {
  private static final Path EXAMPLES = Path.of(System.getProperty("examples")).normalize();

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private String demo(int exitCode, String... arguments) throws Exception {
    assumeFalse("the demo is a shell script", System.getProperty("os.name").startsWith("Windows"));
    ProcessBuilder command =
        new ProcessBuilder(
            Stream.concat(
                    Stream.of(EXAMPLES.resolveSibling("demo").toString()), Stream.of(arguments))
                .toList());
    command.environment().put("DEMO_BUILT", "yes");
    Process process = command.directory(folder.getRoot()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(output, exitCode, process.waitFor());
    return output;
  }

  @Test(timeout = 180_000)
  public void theExamplesRunFromTheZip() throws Exception {
    String output = demo(0, "--hop");
    for (String expected :
        List.of(
            "101,2,Ben,Ben,Ben\n102,4,Dev,Dev,Dev\n",
            "\n102,6,Finn\n",
            "--- Unknown\norder_id,sales_rep_id\n104,9\n")) {
      assertTrue(output, output.contains(expected));
    }
    Map.of("Full", 1, "Partial", 5, "No", 6)
        .forEach(
            (mode, queries) ->
                assertTrue(
                    output,
                    Pattern.compile(mode + " cache.* queries=" + queries + " ")
                        .matcher(output)
                        .find()));
  }

  @Test(timeout = 180_000)
  public void eachInjectorTakesItsOwnFile() throws Exception {
    String injector =
        "<transform><name>%s</name><type>Injector</type><copies>1</copies></transform>";
    Files.writeString(
        folder.newFile("my pipeline.hpl").toPath(),
        """
        <pipeline><info><name>mine</name></info>
          <order><hop><from>Orders</from><to>Rep</to><enabled>Y</enabled></hop><hop><from>Reps</from><to>Rep</to><enabled>Y</enabled></hop></order>
          <transform><name>Rep</name><type>CachedLookup</type><copies>1</copies>
            <source>stream</source><reference_step>Reps</reference_step>
            <keys><key><field>rep</field><column>id</column></key></keys>
            <returns><return><column>${COLUMN}</column></return></returns>
          </transform>
        """
            + injector.formatted("Orders")
            + injector.formatted("Reps")
            + "</pipeline>");
    Files.writeString(folder.newFile("orders.csv").toPath(), "rep\nb\n");
    Files.writeString(folder.newFile("reps.csv").toPath(), "id,name\na,Ann\nb,Zoë\n");
    assertTrue(demo(1, "my pipeline.hpl", "--input", "orders.csv").contains("Say which Injector"));
    String output =
        demo(
            0,
            "my pipeline.hpl",
            "--input",
            "Orders=orders.csv",
            "--input",
            "Reps=reps.csv",
            "--param",
            "COLUMN=name");
    assertTrue(output, output.contains("--- Rep\nrep,name\nb,Zoë\n"));
  }

  @Test(timeout = 180_000)
  public void aFailedPipelineNamesTheKeyAndPrintsNoRows() throws Exception {
    Files.writeString(folder.newFile("rows.csv").toPath(), "sales_rep_id;order_id\n1;1\n4711;2\n");
    String output =
        demo(
            1,
            EXAMPLES.resolve("hop/three-modes.hpl").toString(),
            "--input",
            "rows.csv",
            "--delimiter",
            ";");
    assertTrue(output, output.contains("4711") && !output.contains("--- "));
  }
}
