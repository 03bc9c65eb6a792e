package org.cachedlookup.harness;

import static java.util.stream.Collectors.toList;

import java.util.Comparator;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;

/** Short ways to write the settings that most scenarios start from. */
public final class Lookups {
  public static final List<String> MODES = List.of("full", "partial", "none");

  private Lookups() {}

  /** Looks {@code id} up in a table, and returns {@code name}. */
  public static Settings inTable(String table) {
    return nameById().set(Tags.CONNECTION, Flow.CONNECTION).set(Tags.TABLE, table);
  }

  public static Settings inStream(String step) {
    return nameById().set(Tags.SOURCE, "stream").set(Tags.REFERENCE_STEP, step);
  }

  public static Settings inCache(String name) {
    return nameById().set(Tags.SOURCE, "cache").set(Tags.CACHE_NAME, name);
  }

  /** For a writer or a reader. */
  public static Settings cache(String name) {
    return new Settings().set(Tags.CACHE_NAME, name);
  }

  private static Settings nameById() {
    return new Settings().add(Tags.KEYS, key("id", "=", "id")).add(Tags.RETURNS, column("name"));
  }

  public static Settings key(String column, String condition, String field) {
    return column(column).set(Tags.CONDITION, condition).set(Tags.FIELD, field);
  }

  public static Settings column(String column) {
    return new Settings().set(Tags.COLUMN, column);
  }

  /** A text of its own in every setting, and two items in every list. */
  public static Settings everySetting(Form form) {
    Settings settings = new Settings();
    form.settings().forEach(setting -> settings.set(setting, "<é & " + setting + ">"));
    for (SettingList list : form.lists()) {
      for (String item : List.of("first ", "second ")) {
        Settings values = new Settings();
        list.settings().forEach(setting -> values.set(setting, item + list + setting));
        settings.add(list, values);
      }
    }
    return settings;
  }

  /** The rows of {@link TestDatabase#reps} as a stream. */
  public static Rows reps(long last) {
    return Rows.generated(
        "id Integer, name String", last, row -> new Object[] {row + 1, "rep " + (row + 1)});
  }

  /** What looking up these ids among the reps gives. */
  public static List<List<Object>> named(LongStream ids) {
    return ids.mapToObj(id -> Rows.row(id, "rep " + id)).collect(toList());
  }

  public static List<List<Object>> named(long last) {
    return named(LongStream.rangeClosed(1, last));
  }

  public static List<Long> ids(long last, LongPredicate wanted) {
    return LongStream.rangeClosed(1, last).filter(wanted).boxed().collect(toList());
  }

  /** In the order of their first field. */
  public static List<List<Object>> sorted(List<List<Object>> rows) {
    return rows.stream().sorted(Comparator.comparing(row -> (Long) row.get(0))).collect(toList());
  }
}
