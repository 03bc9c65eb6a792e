package org.cachedlookup.kettle;

import static java.util.stream.Collectors.joining;
import static org.cachedlookup.harness.FlowXml.tag;
import static org.cachedlookup.harness.Lookups.named;
import static org.cachedlookup.harness.Lookups.sorted;
import static org.junit.Assert.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.cachedlookup.harness.CountingDriver;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.scenario.Scenario;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;
import org.pentaho.di.core.logging.KettleLogStore;
import org.pentaho.di.job.Job;
import org.pentaho.di.job.JobMeta;

/** The steps in, and next to, Kettle's steps that run another transformation. */
public class SubTransformationTest extends Scenario {
  private static final String FIELDS =
      tag("fields", tag("field", tag("name", "id"), tag("type", "Integer")));

  private Settings shared(String table) {
    return Lookups.inTable(table).set(Tags.CACHE_NAME, "reps").set(Tags.CACHE_SCOPE, "job");
  }

  private String saved(Flow flow) throws IOException {
    Path file = Files.writeString(folder.newFile().toPath(), FlowXml.ktr(flow));
    return tag("specification_method", "filename") + tag("filename", file.toString());
  }

  /** A mapping of "input", the steps of {@code inner} that end in {@code last}, and "output". */
  private String mapping(Flow inner, String last, String from, String to) throws IOException {
    inner.step("input", "MappingInput", tag("fields", tag("select_unspecified", "Y")));
    inner.step("output", "MappingOutput", "").from(last);
    return saved(inner)
        + tag(
            "mappings",
            tag("input", tag("mapping", tag("input_step", from), tag("main_path", "Y"))),
            tag("output", tag("mapping", tag("output_step", to), tag("main_path", "Y"))),
            tag("parameters", tag("inherit_all_vars", "Y")));
  }

  @Test
  public void aLookupRunsInsideAMapping() throws Exception {
    for (String type : List.of("Mapping", "SimpleMapping")) {
      Flow inner = flow();
      inner
          .lookup("lookup", Lookups.inTable(database.reps(50)).set(Tags.MODE, "partial"))
          .from("input");
      Flow flow = flow();
      flow.source("in", Rows.ids(50));
      flow.step("mapping", type, mapping(inner, "lookup", "", "")).from("in");
      flow.sink("out").from("mapping");
      assertEquals(named(50), flow.run().succeeds().rows("out"));
    }
  }

  @Test
  public void mappingsCanSendTheReferenceAndTakeTheNoMatches() throws Exception {
    Flow flow =
        flow()
            .through(Rows.ids(60), Lookups.inStream("reference").set(Tags.NO_MATCH_STEP, "second"));
    flow.source("reps", Lookups.reps(30));
    flow.step("reference", "Mapping", mapping(flow(), "input", "", "")).from("reps");
    flow.box("lookup").from("reference");
    Flow inner = flow();
    inner.lookup("lookup", Lookups.inTable(database.reps(60))).from("input");
    flow.step("second", "Mapping", mapping(inner, "lookup", "", "")).from("lookup");
    flow.sink("late").from("second");
    Execution run = flow.run().succeeds();
    assertEquals(named(30), run.rows("out"));
    assertEquals(named(LongStream.rangeClosed(31, 60)), run.rows("late"));
  }

  @Test
  public void theRunsOfAnExecutorShareOneLoad() throws Exception {
    String reps = database.reps(100);
    Flow inner = flow();
    inner.step("input", "RowsFromResult", FIELDS);
    inner.lookup("lookup", shared(reps)).from("input");
    inner.step("output", "RowsToResult", "").from("lookup");
    Flow flow = flow();
    flow.source("in", Rows.ids(100));
    flow.step(
            "executor",
            "TransExecutor",
            saved(inner)
                + tag("group_size", "10")
                + tag("parameters", tag("inherit_all_vars", "Y"))
                + tag("result_rows_target_step", "out")
                + tag("result_rows_field", tag("name", "id"), tag("type", "Integer"))
                + tag("result_rows_field", tag("name", "name"), tag("type", "String")))
        .from("in");
    flow.sink("out").from("executor");
    assertEquals(named(100), flow.run().succeeds().rows("out"));
    assertEquals(1, database.queries(reps));
  }

  @Test
  public void aSingleThreaderGetsEveryRowBack() throws Exception {
    Flow inner = flow();
    inner.step("input", "Injector", FIELDS);
    inner.lookup("lookup", Lookups.inTable(database.reps(95)).set(Tags.MODE, "none")).from("input");
    Flow flow = flow();
    flow.source("in", Rows.ids(95));
    flow.step(
            "threader",
            "SingleThreader",
            saved(inner)
                + tag("batch_size", "10")
                + tag("inject_step", "input")
                + tag("retrieve_step", "lookup")
                + tag("parameters", tag("pass_all_parameters", "Y")))
        .from("in");
    flow.sink("out").from("threader");
    assertEquals(named(95), flow.run().succeeds().rows("out"));
    assertEquals(0, CountingDriver.openConnections());
  }

  @Test
  public void theTransformationEntriesOfAJobAndOfItsSubJobShareOneLoad() throws Exception {
    String reps = database.reps(5);
    Flow flow = flow();
    flow.step(
        "in",
        "RowGenerator",
        tag("fields", tag("field", tag("name", "id"), tag("type", "Integer"), tag("nullif", "3")))
            + tag("limit", "20"));
    flow.lookup("lookup", shared(reps)).copies(4).from("in");
    String entry = tag("type", "TRANS") + saved(flow);
    String subJob =
        tag("type", "JOB") + tag("specification_method", "filename") + tag("filename", job(entry));
    Job job = new Job(null, new JobMeta(job(subJob, entry, entry), null));
    job.start();
    job.join();
    String log = KettleLogStore.getAppender().getBuffer(job.getLogChannelId(), false).toString();
    assertEquals(log, 3, Pattern.compile(" matches=20 ").matcher(log).results().count());
    assertEquals(1, database.queries(reps));
  }

  private String job(String... entries) throws IOException {
    StringBuilder boxes =
        new StringBuilder(
            tag(
                "entry",
                tag("name", "START"),
                tag("type", "SPECIAL"),
                tag("start", "Y"),
                tag("draw", "Y")));
    StringBuilder hops = new StringBuilder();
    for (int entry = 1; entry <= entries.length; entry++) {
      boxes.append(tag("entry", tag("name", "" + entry), entries[entry - 1]));
      hops.append(
          tag(
              "hop",
              tag("from", entry == 1 ? "START" : "" + (entry - 1)),
              tag("to", "" + entry),
              tag("enabled", "Y"),
              tag("unconditional", "Y")));
    }
    Path file = Files.createTempFile(folder.getRoot().toPath(), "job", ".kjb");
    return Files.writeString(
            file,
            tag(
                "job",
                tag("name", file.getFileName().toString()),
                tag("entries", boxes.toString()),
                tag("hops", hops.toString())))
        .toString();
  }

  @Test
  public void metadataInjectionConfiguresABlankLookup() throws Exception {
    Flow template = flow();
    template.step(
        "in",
        "DataGrid",
        FIELDS
            + tag(
                "data",
                tag("line", tag("item", "2")),
                tag("line", tag("item", "9")),
                tag("line", tag("item", "1"))));
    template.lookup("lookup", new Settings()).from("in");
    template.step("found", "Dummy", "").from("lookup");
    template.step("unknown", "Dummy", "").from("lookup");

    Flow flow = flow();
    flow.source(
        "settings",
        Rows.of(
            "TABLE String, MODE String, NO_MATCH_STEP String",
            database.reps(5),
            "partial",
            "unknown"));
    flow.source(
        "returns",
        Rows.of("RETURN_COLUMN String, RETURN_NAME String", "name", null, "id", "again"));
    String mappings =
        Stream.of("TABLE", "MODE", "NO_MATCH_STEP")
                .map(key -> injected(key, "settings", key))
                .collect(joining())
            + Stream.of("RETURN_COLUMN", "RETURN_NAME")
                .map(key -> injected(key, "returns", key))
                .collect(joining())
            + injected("CONNECTION", "", Flow.CONNECTION)
            + injected("KEY_FIELD", "", "id")
            + injected("KEY_COLUMN", "", "id");
    flow.step(
            "inject",
            "MetaInject",
            saved(template) + tag("source_step", "found") + tag("mappings", mappings))
        .from("settings", "returns");
    flow.sink("out").from("inject");
    assertEquals(
        List.of(Rows.row(1, "rep 1", 1), Rows.row(2, "rep 2", 2)),
        sorted(flow.run().succeeds().rows("out")));
  }

  private static String injected(String key, String step, String fieldOrConstant) {
    return tag(
        "mapping",
        tag("target_step_name", "lookup"),
        tag("target_attribute_key", key),
        tag("target_detail", key.matches("(KEY|RETURN)_.*") ? "Y" : "N"),
        tag("source_step", step),
        tag("source_field", fieldOrConstant));
  }
}
