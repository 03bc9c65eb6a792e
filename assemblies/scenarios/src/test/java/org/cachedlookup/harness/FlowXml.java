package org.cachedlookup.harness;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** A flow as the text of a {@code .ktr} or an {@code .hpl}, which differ in little but names. */
public final class FlowXml {
  private static final AtomicInteger MADE = new AtomicInteger();

  private FlowXml() {}

  /** The hosts give runs of one name one log. */
  private static String name() {
    return tag("name", "flow " + MADE.incrementAndGet());
  }

  public static String ktr(Flow flow) {
    String partitions =
        IntStream.range(0, Flow.PARTITIONS)
            .mapToObj(id -> tag("partition", tag("id", "p" + id)))
            .collect(joining());
    Map<String, String> attributes = new HashMap<>(flow.connectionAttributes);
    attributes.put("CUSTOM_URL", flow.url.replace("&", "&amp;"));
    attributes.putIfAbsent("CUSTOM_DRIVER_CLASS", CountingDriver.class.getName());
    return tag(
        "transformation",
        tag(
            "info",
            name(),
            tag("trans_type", flow.singleThreaded ? "SingleThreaded" : "Normal"),
            tag("size_rowset", "" + flow.buffer),
            tag("unique_connections", flow.transactional ? "Y" : "N"),
            tag("partitionschemas", tag("partitionschema", tag("name", "thirds"), partitions))),
        tag(
            "connection",
            tag("name", Flow.CONNECTION),
            flow.kettleConnection,
            tag("access", "Native"),
            tag(
                "attributes",
                attributes.entrySet().stream()
                    .map(
                        entry ->
                            tag(
                                "attribute",
                                tag("code", entry.getKey()),
                                tag("attribute", entry.getValue())))
                    .collect(joining()))),
        body(flow, "step"));
  }

  /** Hop keeps the connection, the partitions and the run's options outside the file. */
  public static String hpl(Flow flow) {
    return tag(
        "pipeline",
        tag(
            "info",
            name(),
            tag("pipeline_type", flow.singleThreaded ? "SingleThreaded" : "Normal")),
        body(flow, "transform"));
  }

  private static String body(Flow flow, String step) {
    StringBuilder steps = new StringBuilder();
    StringBuilder errors = new StringBuilder();
    for (Flow.Box box : flow.boxes.values()) {
      steps.append(
          tag(
              step,
              tag("name", box.name),
              tag("type", box.type),
              tag("copies", "" + box.copies),
              tag("distribute", box.distributes ? "Y" : "N"),
              tag(
                  "partitioning",
                  tag("method", box.partitionMethod),
                  tag("schema_name", box.partitionMethod.equals("none") ? "" : "thirds"),
                  tag("field_name", box.partitionField)),
              box.xml,
              tag("GUI", tag("draw", "Y"))));
      if (box.errorStep != null) {
        errors.append(
            tag(
                "error",
                tag("source_" + step, box.name),
                tag("target_" + step, box.errorStep),
                tag("is_enabled", "Y"),
                tag("descriptions_valuename", "why"),
                tag("fields_valuename", "where"),
                tag("codes_valuename", "code"),
                box.errorLimits));
      }
    }
    String hops =
        flow.hops.entrySet().stream()
            .map(
                hop ->
                    tag(
                        "hop",
                        tag("from", hop.getKey().get(0)),
                        tag("to", hop.getKey().get(1)),
                        tag("enabled", hop.getValue() ? "Y" : "N")))
            .collect(joining());
    return tag("order", hops) + steps + tag(step + "_error_handling", errors.toString());
  }

  public static String tag(String name, String... content) {
    return "<" + name + ">" + String.join("", content) + "</" + name + ">";
  }
}
