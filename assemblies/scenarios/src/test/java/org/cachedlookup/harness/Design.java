package org.cachedlookup.harness;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Link;

/** A flow that is open in a host's model, changed by the calls that its designer makes. */
public interface Design {
  String xml() throws Exception;

  /** Saves and loads. */
  Design reopened() throws Exception;

  Settings settings(String step);

  void setSettings(String step, Settings settings);

  /** Adds a clone of a step under another name. */
  void duplicate(String step, String name);

  void rename(String step, String name);

  /** Pastes a copy of every step and hop, the steps named as the designer does: "name 2". */
  void pasteAll() throws Exception;

  /** Draws a hop and picks {@code link} from the menu of the lookup's streams. */
  void draw(String from, String to, Link link);

  void erase(String from, String to);

  /** The fields on a hop, or of the step itself where {@code to} is null. */
  String layout(String from, String to) throws Exception;

  /** The errors that Verify reports for a step. */
  List<String> errors(String step) throws Exception;

  /** Lines such as "Read reps.id rep_id". */
  List<String> impact() throws Exception;

  List<String> usedVariables();

  List<String> filesNeeded(String step);

  /** Has the step point its files at their names in an export. */
  void export(String step) throws Exception;

  /** The keys that metadata injection offers, with their descriptions. */
  Map<String, String> injectionKeys(String step);

  /** Injects one row for each value of each key. */
  void inject(String step, Map<String, List<String>> values) throws Exception;

  static String describe(List<Field> fields) {
    return fields.stream().map(Field::toString).collect(joining(", "));
  }
}
