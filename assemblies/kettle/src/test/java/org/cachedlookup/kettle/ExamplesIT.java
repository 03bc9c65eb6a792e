package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.ClassRule;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Real Pan and Kitchen run the examples, with the plugin installed from its zip. */
public class ExamplesIT {
  @ClassRule public static final InstalledPdi PDI = new InstalledPdi();
  @Rule public final TemporaryFolder work = new TemporaryFolder();

  private String log;

  private void run(String file) throws Exception {
    log =
        PDI.run(
            file.endsWith(".ktr") ? "pan" : "kitchen",
            "-file=" + Path.of(System.getProperty("examples"), "kettle", file).normalize(),
            "-param:WORK=" + work.getRoot());
  }

  private List<String> lines(String file) throws IOException {
    return Files.readAllLines(work.getRoot().toPath().resolve(file));
  }

  /** One figure of a step, for each time that the step ran. */
  private List<Long> figure(String step, String name) {
    return Pattern.compile("(?m)^\\S+ \\S+ - " + step + "\\.0 - .* " + name + "=(\\d+)")
        .matcher(log)
        .results()
        .map(match -> Long.valueOf(match.group(1)))
        .collect(toList());
  }

  private long count(String database, String from) throws SQLException {
    try (Connection connection =
            DriverManager.getConnection(
                "jdbc:h2:"
                    + work.getRoot()
                    + "/"
                    + database
                    + ";DATABASE_TO_LOWER=TRUE;IFEXISTS=TRUE",
                "sa",
                "");
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery("select count(*) from " + from)) {
      rows.next();
      return rows.getLong(1);
    }
  }

  @Test
  public void threeModes() throws Exception {
    run("three-modes.ktr");
    assertEquals(
        List.of(
            "order_id,sales_rep_id,rep_full,rep_partial,rep_none",
            "101,2,Ben,Ben,Ben",
            "102,4,Dev,Dev,Dev",
            "103,4,Dev,Dev,Dev",
            "104,3,Cleo,Cleo,Cleo",
            "105,4,Dev,Dev,Dev",
            "106,1,Ada,Ada,Ada",
            "107,5,Eve,Eve,Eve"),
        lines("three-modes.csv"));
    assertEquals(
        log,
        List.of(1L, 5L, 6L),
        Stream.of("Full cache", "Partial cache", "No cache")
            .flatMap(step -> figure(step, "queries").stream())
            .collect(toList()));
  }

  @Test
  public void cascade() throws Exception {
    run("cascade.ktr");
    assertEquals(
        List.of("101,2,Ben", "102,6,Finn", "103,4,Dev", "105,7,Gus", "106,1,Ada"),
        lines("cascade-matched.csv").stream().skip(1).sorted().collect(toList()));
    assertEquals(List.of("order_id,sales_rep_id", "104,9"), lines("cascade-unknown.csv"));
  }

  @Test
  public void hotCustomers() throws Exception {
    run("hot-customers/hot-customers.kjb");
    assertEquals(log, List.of(100L), figure("Hot customers", "entries"));
    assertEquals(log, List.of(18_000L), figure("Hot customers", "matches"));
    assertEquals(log, List.of(0L), figure("Hot customers", "queries"));
    assertEquals(log, List.of(2000L), figure("Other customers", "matches"));
    assertEquals(20_000, count("hot-customers", "named_orders"));
    assertEquals(0, count("hot-customers", "differences"));
  }

  @Test
  public void incrementalRefresh() throws Exception {
    run("incremental-refresh/incremental-refresh.kjb");
    assertEquals(log, List.of(10_000L, 10_001L), figure("Customers", "entries"));
    assertTrue(log, log.contains("Fetched 101 rows changed"));
    assertEquals(100, count("incremental-refresh", "named_orders where customer like '% & Co'"));
    assertEquals(0, count("incremental-refresh", "differences"));
  }

  @Test
  public void starSchema() throws Exception {
    run("star-schema/star-schema.kjb");
    assertEquals(
        20_000,
        count("star-schema", "fact_sale where customer_key is not null and rate is not null"));
    assertEquals(0, count("star-schema", "differences"));
    assertEquals(50, count("star-schema", "dim_customer where inferred"));
    assertEquals(2000, count("star-schema", "fact_sale where ship_date_key = -1"));
    assertEquals(log, List.of(4L), figure("Rate", "keys_asked"));
    assertEquals(
        log, 1, figure("Order date", "queries").get(0) + figure("Ship date", "queries").get(0));
  }
}
