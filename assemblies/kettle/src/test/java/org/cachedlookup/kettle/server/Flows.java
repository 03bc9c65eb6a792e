package org.cachedlookup.kettle.server;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.FlowXml.tag;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.xml.XMLHandler;
import org.pentaho.di.trans.TransMeta;

/** Flows that run in another process, and so bring their own source and sink. */
final class Flows {
  private Flows() {}

  static Flow on(String url) throws SQLException {
    Flow flow = new Flow();
    flow.url = url;
    flow.connectionAttributes.put(
        "CUSTOM_DRIVER_CLASS", DriverManager.getDriver(url).getClass().getName());
    return flow;
  }

  static Flow.Box select(Flow flow, String name, String sql) {
    return flow.step(
        name,
        "TableInput",
        tag("connection", Flow.CONNECTION) + tag("sql", sql) + tag("limit", "0"));
  }

  static Flow.Box insert(Flow flow, String name, String table) {
    return flow.step(
        name,
        "TableOutput",
        tag("connection", Flow.CONNECTION)
            + tag("table", table)
            + tag("commit", "1000")
            + tag("use_batch", "Y"));
  }

  /** The step "in", whose field {@code id} counts from 1 to {@code rows} times {@code stride}. */
  static void count(Flow flow, long rows, long stride) {
    flow.step("blanks", "RowGenerator", tag("limit", "" + rows));
    flow.step(
            "in",
            "Sequence",
            tag("valuename", "id")
                + tag("use_counter", "Y")
                + tag("counter_name", UUID.randomUUID().toString())
                + tag("start_at", "" + stride)
                + tag("increment_by", "" + stride)
                + tag("max_value", "" + Long.MAX_VALUE))
        .from("blanks");
  }

  /** Writes each row as a line of values with commas between. */
  static Flow.Box print(Flow flow, String name, Path file) {
    return flow.step(
        name,
        "TextFileOutput",
        tag("separator", ",")
            + tag("header", "N")
            + tag("format", "UNIX")
            + tag("encoding", "UTF-8")
            + tag("file", tag("name", file.toString()), tag("fast_dump", "Y")));
  }

  /** The file has exactly these lines, in order, counted from 1. */
  static void assertLines(Path file, long count, LongFunction<String> expected) throws IOException {
    try (BufferedReader lines = Files.newBufferedReader(file)) {
      for (long line = 1; line <= count; line++) {
        assertEquals(expected.apply(line), lines.readLine());
      }
      assertEquals(null, lines.readLine());
    }
  }

  static TransMeta parse(Flow flow) throws KettleException {
    return new TransMeta(XMLHandler.loadXMLString(FlowXml.ktr(flow), TransMeta.XML_TAG), null);
  }

  /** One figure of every line of statistics in a log. */
  static List<Long> figures(String log, String name) {
    return Pattern.compile(" " + name + "=(\\d+)")
        .matcher(log)
        .results()
        .map(match -> Long.valueOf(match.group(1)))
        .collect(toList());
  }

  static void assertContains(String text, String log) {
    assertTrue(text + " is not in: " + log, log.contains(text));
  }
}
