package org.cachedlookup.scenario;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.Lookups.column;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.cachedlookup.harness.Design;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Statistics;
import org.cachedlookup.stored.Link;
import org.junit.Test;

/** What a designer does with the steps, short of opening their dialogs. */
public class DesignTest extends Scenario {
  private static final Map<String, Form> FORMS =
      Map.of("lookup", Form.LOOKUP, "writer", Form.WRITER, "reader", Form.READER);

  private Design open(Settings lookup) throws Exception {
    Flow flow = flow().through(Rows.ids(0), lookup);
    flow.source("reference", Rows.of("id Integer, name Date"));
    flow.sink("unknown");
    flow.sink("audit");
    flow.writer("writer", Lookups.cache("reps")).from("reference");
    flow.reader("reader", Lookups.cache("reps"));
    flow.variables.put("FOLDER", folder.getRoot().getPath());
    return Host.CURRENT.open(flow);
  }

  private Design linked() throws Exception {
    Design design = open(Lookups.inCache("").set(Tags.NO_MATCH, "fail"));
    design.draw("reference", "lookup", Link.REFERENCE);
    design.draw("lookup", "unknown", Link.NO_MATCH);
    design.draw("lookup", "audit", Link.STATISTICS);
    return design;
  }

  private static List<String> links(Design design, String lookup) {
    return Arrays.stream(Link.values())
        .map(link -> design.settings(lookup).get(link.setting()))
        .collect(toList());
  }

  @Test
  public void everySettingSurvivesSavingAndCloning() throws Exception {
    Design design = open(new Settings());
    for (Map.Entry<String, Form> step : FORMS.entrySet()) {
      Settings settings = Lookups.everySetting(step.getValue());
      design.setSettings(step.getKey(), settings);
      assertEquals(settings, design.reopened().settings(step.getKey()));
      design.duplicate(step.getKey(), "twin of " + step.getKey());
      design.setSettings(step.getKey(), new Settings());
      assertEquals(settings, design.settings("twin of " + step.getKey()));
    }
  }

  @Test
  public void thePassphraseIsStoredEncodedUnlessItIsAVariable() throws Exception {
    String xml = open(new Settings().set(Tags.PASSPHRASE, "open sesame")).xml();
    assertFalse(xml, xml.contains("sesame"));
    // The two hosts encode alike, so a transformation's passphrase still opens its file in Hop.
    assertTrue(
        xml, xml.contains("<passphrase>Encrypted 2be98afc86ac88281a559bd75cd93a2df</passphrase>"));
    assertTrue(
        open(new Settings().set(Tags.PASSPHRASE, "${SECRET}"))
            .xml()
            .contains("<passphrase>${SECRET}<"));
  }

  @Test
  public void everySettingCanBeInjectedAndIsDescribed() throws Exception {
    Design design = open(new Settings());
    for (Map.Entry<String, Form> step : FORMS.entrySet()) {
      Settings settings = Lookups.everySetting(step.getValue());
      Map<String, List<String>> values = new HashMap<>();
      step.getValue()
          .settings()
          .forEach(
              setting ->
                  values.put(
                      setting.tag().toUpperCase(Locale.ROOT), List.of(settings.get(setting))));
      for (SettingList list : step.getValue().lists()) {
        for (Setting setting : list.settings()) {
          values.put(
              (list.itemTag() + "_" + setting.tag()).toUpperCase(Locale.ROOT),
              settings.items(list).stream().map(item -> item.get(setting)).collect(toList()));
        }
      }
      Map<String, String> keys = design.injectionKeys(step.getKey());
      assertEquals(
          "the keys in plugin/shared/java-templates",
          new TreeSet<>(values.keySet()),
          new TreeSet<>(keys.keySet()));
      keys.forEach(
          (key, text) ->
              assertTrue(
                  key + " is not described in plugin/shared/messages: " + text,
                  text.contains(" ")));
      design.inject(step.getKey(), values);
      assertEquals(settings, design.settings(step.getKey()));
    }
  }

  @Test
  public void injectionKeepsWhatItDoesNotSet() throws Exception {
    Design design = linked();
    design.rename("unknown", "strangers");
    Settings expected = design.settings("lookup").set(Tags.MULTIPLE, "all");
    design.inject("lookup", Map.of("MULTIPLE", List.of("all")));
    assertEquals(expected, design.settings("lookup"));
  }

  @Test
  public void drawingAndErasingHopsSetsAndClearsTheirSettings() throws Exception {
    Design design = linked();
    assertEquals(
        Lookups.inStream("reference")
            .set(Tags.NO_MATCH_STEP, "unknown")
            .set(Tags.STATISTICS_STEP, "audit"),
        design.settings("lookup"));
    assertEquals(List.of(), design.errors("lookup"));
    design.erase("lookup", "out");
    assertEquals(List.of("reference", "unknown", "audit"), links(design, "lookup"));
    design.erase("reference", "lookup");
    design.erase("lookup", "unknown");
    assertEquals(List.of("", "", "audit"), links(design, "lookup"));
    design.draw("lookup", "audit", Link.NO_MATCH);
    assertEquals(List.of("", "audit", ""), links(design, "lookup"));
  }

  @Test
  public void linksFollowRenamingAndPasting() throws Exception {
    Design design = linked().reopened();
    design.rename("reference", "staff");
    design.rename("unknown", "strangers");
    assertEquals(List.of("staff", "strangers", "audit"), links(design.reopened(), "lookup"));
    design.pasteAll();
    assertEquals(List.of("staff 2", "strangers 2", "audit 2"), links(design, "lookup 2"));
    assertEquals(List.of("staff", "strangers", "audit"), links(design, "lookup"));
  }

  @Test
  public void eachHopHasItsOwnFields() throws Exception {
    Design design = linked();
    assertEquals("id Integer, name Date", design.layout("lookup", "out"));
    assertEquals("id Integer, name Date", design.layout("lookup", null));
    assertEquals("id Integer", design.layout("lookup", "unknown"));
    assertEquals(Design.describe(Statistics.fields()), design.layout("lookup", "audit"));
  }

  @Test
  public void aWriterInTheTransformationGivesTheTypes() throws Exception {
    Design design = open(Lookups.inCache("reps"));
    assertEquals("id Integer, name Date", design.layout("lookup", "out"));
    assertEquals("id Integer, name Date", design.layout("reader", null));
  }

  @Test
  public void theDatabaseIsAskedOnceForTheTypes() throws Exception {
    Design design = open(Lookups.inTable(database.table("id int, name boolean", "")));
    assertEquals("id Integer, name Boolean", design.layout("lookup", "out"));
    database.execute(
        "alter table " + design.settings("lookup").get(Tags.TABLE) + " drop column name");
    assertEquals("id Integer, name Boolean", design.layout("lookup", "out"));
  }

  @Test
  public void fieldsAreKnownWithTheDatabaseDown() throws Exception {
    Flow flow =
        flow()
            .through(
                Rows.ids(0),
                Lookups.inTable("reps").add(Tags.RETURNS, column("hired").set(Tags.TYPE, "Date")));
    flow.url = "jdbc:counted:jdbc:h2:mem:gone;IFEXISTS=TRUE";
    Design design = Host.CURRENT.open(flow);
    assertEquals("id Integer, name String, hired Date", design.layout("lookup", "out"));
    assertTrue(design.errors("lookup").toString().contains("gone"));
  }

  @Test
  public void verifyNamesEachMistake() throws Exception {
    Settings good = Lookups.inTable(database.reps(1));
    assertEquals(List.of(), open(good).errors("lookup"));
    Map<String, Settings> mistakes =
        Map.of(
            "no_such_column", good.copy().add(Tags.RETURNS, column("no_such_column")),
            "no_such_field", good.copy().add(Tags.KEYS, Lookups.key("id", "=", "no_such_field")),
            "no_such_connection", good.copy().set(Tags.CONNECTION, "no_such_connection"),
            "unknown", good.copy().set(Tags.NO_MATCH_STEP, "unknown"),
            "key", new Settings());
    for (Map.Entry<String, Settings> mistake : mistakes.entrySet()) {
      String errors = open(mistake.getValue()).errors("lookup").toString();
      assertTrue(errors, errors.contains(mistake.getKey()));
    }
  }

  @Test
  public void impactListsWhatIsReadAndInserted() throws Exception {
    Design design =
        open(Lookups.inTable("reps").set(Tags.CONNECTION, "missing").set(Tags.NO_MATCH, "insert"));
    assertEquals(
        List.of("Read reps.id id", "Read reps.name name", "Write reps.id id"), design.impact());
  }

  @Test
  public void variablesAndFilesAreReportedAndExported() throws Exception {
    Design design =
        open(
            Lookups.inTable("${TABLE}")
                .set(Tags.CACHE_FILE, "${FOLDER}/reps.cache")
                .add(Tags.RETURNS, column("${COLUMN}")));
    assertTrue(
        design.usedVariables().toString(),
        design.usedVariables().containsAll(List.of("TABLE", "FOLDER", "COLUMN")));
    assertEquals(List.of(folder.getRoot() + "/reps.cache"), design.filesNeeded("lookup"));
    design.export("lookup");
    assertEquals("${DATA_PATH_1}/reps.cache", design.settings("lookup").get(Tags.CACHE_FILE));
  }
}
