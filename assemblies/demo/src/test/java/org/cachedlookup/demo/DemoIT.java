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
