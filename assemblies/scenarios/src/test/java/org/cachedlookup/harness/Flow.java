package org.cachedlookup.harness;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsXml;

/** A transformation or pipeline, described for either host. */
public final class Flow {
  /** One step. */
  public final class Box {
    final String name;
    final String type;
    final String xml;
    Rows rows;
    int copies = 1;
    boolean distributes = true;
    String partitionMethod = "none";
    String partitionField = "";
    String errorStep;
    String errorLimits = "";
    boolean collected = true;

    private Box(String name, String type, String xml) {
      this.name = name;
      this.type = type;
      this.xml = xml;
    }

    public Box from(String... steps) {
      Arrays.stream(steps).forEach(step -> hops.put(List.of(step, name), true));
      return this;
    }

    public Box copies(int count) {
      copies = count;
      return this;
    }

    /** Copies its rows to every hop, instead of dealing them out. */
    public Box copying() {
      distributes = false;
      return this;
    }

    /** In {@link #PARTITIONS} partitions, by remainder of division. */
    public Box partitionedBy(String field) {
      partitionMethod = "ModPartitioner";
      partitionField = field;
      return this;
    }

    /** A sink whose rows nobody listens to, so that a timed run pays only for the steps. */
    public Box uncollected() {
      collected = false;
      return this;
    }

    public Box mirrored() {
      partitionMethod = "Mirror";
      return this;
    }

    /** Error rows gain the fields {@code why}, {@code where} and {@code code}. */
    public Box errorsTo(String step, String limitsXml) {
      errorStep = step;
      errorLimits = limitsXml;
      return this;
    }
  }

  public static final int PARTITIONS = 3;

  /** The name of the flow's one connection. */
  public static final String CONNECTION = "db";

  final Map<String, Box> boxes = new LinkedHashMap<>();
  final Map<List<String>, Boolean> hops = new LinkedHashMap<>();

  public final Map<String, String> variables = new HashMap<>();
  public String url = "";

  /** The tags that say which kind of connection Kettle makes. Only this kind reads {@link #url}. */
  public String kettleConnection = "<type>GENERIC</type><database>any</database>";

  /** Further attributes of the connection, by the host's codes. */
  public final Map<String, String> connectionAttributes = new HashMap<>();

  public int buffer = 10_000;
  public boolean singleThreaded;
  public boolean safeMode;
  public boolean transactional;

  public Flow on(TestDatabase database) {
    url = database.countedUrl();
    return this;
  }

  /** The commonest flow: "in" through "lookup" to "out". */
  public Flow through(Rows rows, Settings lookup) {
    source("in", rows);
    lookup("lookup", lookup).from("in");
    sink("out").from("lookup");
    return this;
  }

  /** An Injector that the run feeds. Its copies take turns. */
  public Box source(String name, Rows rows) {
    Box box =
        step(
            name,
            "Injector",
            rows.fields.stream()
                .map(
                    field ->
                        "<field><name>"
                            + field.name()
                            + "</name><type>"
                            + field.type().word()
                            + "</type></field>")
                .collect(joining("", "<fields>", "</fields>")));
    box.rows = rows;
    return box;
  }

  /** A Dummy, whose rows the run collects. */
  public Box sink(String name) {
    return step(name, "Dummy", "");
  }

  public Box lookup(String name, Settings settings) {
    return step(name, "CachedLookup", SettingsXml.write(Form.LOOKUP, settings));
  }

  public Box writer(String name, Settings settings) {
    return step(name, "CacheWriter", SettingsXml.write(Form.WRITER, settings));
  }

  public Box reader(String name, Settings settings) {
    return step(name, "CacheReader", SettingsXml.write(Form.READER, settings));
  }

  public Box step(String name, String type, String xml) {
    boxes.put(name, new Box(name, type, xml));
    return box(name);
  }

  public Box box(String name) {
    return boxes.get(name);
  }

  public void disable(String from, String to) {
    hops.replace(List.of(from, to), false);
  }

  /** Runs to the end, on the current host. */
  public Execution run() throws Exception {
    return Host.CURRENT.load(this).run();
  }
}
