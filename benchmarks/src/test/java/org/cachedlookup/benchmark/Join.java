package org.cachedlookup.benchmark;

import static java.util.stream.Collectors.joining;
import static org.cachedlookup.harness.FlowXml.tag;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;

/** One lookup, as each of the steps would be set up for it. */
final class Join {
  private final String table;

  /** Column, condition, field. */
  private final List<String[]> keys;

  /** Column, type. */
  private final List<String[]> returns;

  private String order = "";

  /** Keys read like "id = k, lo <= day", and returned columns like "name String". */
  Join(String table, String keys, String returns) {
    this.table = table;
    this.keys = split(keys);
    this.returns = split(returns);
  }

  private static List<String[]> split(String list) {
    return Arrays.stream(list.split(", ", -1))
        .map(item -> item.split(" ", -1))
        .collect(Collectors.toList());
  }

  /** Takes the first of several matches. */
  Join firstBy(String columns) {
    order = columns;
    return this;
  }

  /** Default settings, but for keeping the rows that find nothing, as the built-in steps do. */
  Settings settings(String mode) {
    Settings settings = new Settings().set(Tags.CONNECTION, Flow.CONNECTION).set(Tags.TABLE, table);
    settings.set(Tags.MODE, mode).set(Tags.NO_MATCH, "keep");
    settings.set(Tags.ORDER_BY, order).set(Tags.MULTIPLE, order.isEmpty() ? "" : "first");
    keys.forEach(key -> settings.add(Tags.KEYS, Lookups.key(key[0], key[1], key[2])));
    returns.forEach(
        each -> settings.add(Tags.RETURNS, Lookups.column(each[0]).set(Tags.TYPE, each[1])));
    return settings;
  }

  Arm ours(String mode) {
    return ours(mode, mode, settings -> settings);
  }

  Arm ours(String name, String mode, UnaryOperator<Settings> change) {
    return new Arm(
        "Cached lookup, " + name,
        Arm.Role.OURS,
        flow -> flow.lookup("lookup", change.apply(settings(mode))).from("in"));
  }

  Arm oursFromStream() {
    Settings settings =
        settings("").set(Tags.SOURCE, "stream").set(Tags.REFERENCE_STEP, "reference");
    return new Arm(
            "Cached lookup, from Table input",
            Arm.Role.OURS,
            flow -> {
              tableInput(flow, "reference");
              flow.lookup("lookup", settings).from("in", "reference");
            })
        .needingKettle();
  }

  /** Its three ways go by the names of our modes. Its caches have no bound. */
  Arm databaseLookup(String mode) {
    String xml =
        tag("connection", Flow.CONNECTION)
            + tag("cache", mode.equals("none") ? "N" : "Y")
            + tag("cache_load_all", mode.equals("full") ? "Y" : "N")
            + tag("cache_size", "0")
            + tag("lookup", tag("table", table), tag("orderby", order), keysAndValues());
    String name = mode.equals("full") ? "load all" : mode.equals("none") ? "no cache" : "cache";
    return new Arm(
        "Database lookup, " + name,
        Arm.Role.BUILT_IN,
        flow -> flow.step("lookup", "DBLookup", xml).from("in"));
  }

  /** With "preserve memory" off, which is its faster setting. */
  Arm streamLookup() {
    String xml =
        tag("from", "reference") + tag("preserve_memory", "N") + tag("lookup", keysAndValues());
    return new Arm(
        "Stream lookup",
        Arm.Role.BUILT_IN,
        flow -> {
          tableInput(flow, "reference");
          flow.step("lookup", "StreamLookup", xml).from("in", "reference");
        });
  }

  /** Dummy, both built-in steps with everything loaded, and full mode. */
  Arm[] fullArms() {
    return new Arm[] {Arm.dummy(), databaseLookup("full"), streamLookup(), ours("full")};
  }

  Arm[] askingArms(String mode) {
    return new Arm[] {Arm.dummy(), databaseLookup(mode), ours(mode)};
  }

  void tableInput(Flow flow, String name) {
    String columns =
        Stream.concat(keys.stream(), returns.stream())
            .map(each -> each[0])
            .distinct()
            .collect(joining(", "));
    flow.step(
        name,
        "TableInput",
        tag("connection", Flow.CONNECTION)
            + tag("sql", "select " + columns + " from " + table)
            + tag("limit", "0"));
  }

  private String keysAndValues() {
    return keys.stream()
            .map(
                key ->
                    tag(
                        "key",
                        tag("name", key[2]),
                        tag("field", key[0]),
                        tag("condition", key[1].replace("<", "&lt;"))))
            .collect(joining())
        + returns.stream()
            .map(
                each ->
                    tag(
                        "value",
                        tag("name", each[0]),
                        tag("rename", each[0]),
                        tag("type", each[1])))
            .collect(joining());
  }
}
