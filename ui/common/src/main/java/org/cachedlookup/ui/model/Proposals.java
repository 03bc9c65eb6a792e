package org.cachedlookup.ui.model;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.jspecify.annotations.Nullable;

/** Fills in lists from the names and types of the input's fields and the reference's columns. */
public final class Proposals {
  private static final Pattern KEY_LIKE = Pattern.compile(".*(id|key|code|no|nr|number|sku)");

  private Proposals() {}

  /**
   * Keys for the columns that have none yet. First {@code customer_id} pairs with {@code id} in a
   * table {@code dim_customer}; failing that, a field with the column of its name; then {@code
   * o_custkey} with {@code c_custkey}. Where some pairs look like keys, the others are left out.
   */
  public static List<Settings> keys(Draft draft) {
    String table = bare(draft.resolve(draft.get(Tags.TABLE)));
    List<BiPredicate<String, String>> rules =
        List.of(
            (field, column) -> namesTable(bare(field), bare(column), table),
            (field, column) -> bare(field).equals(bare(column)),
            (field, column) -> unprefixed(field).equals(unprefixed(column)));
    List<Settings> fallback = List.of();
    List<Settings> keys = List.of();
    for (int i = 0; i < rules.size() && keys.isEmpty(); i++) {
      List<Settings> pairs = pairs(draft, rules.get(i));
      fallback = fallback.isEmpty() ? pairs : fallback;
      keys =
          pairs.stream()
              .filter(key -> KEY_LIKE.matcher(bare(key.get(Tags.COLUMN))).matches())
              .collect(toList());
    }
    Set<String> taken = listed(draft, Tags.KEYS, Tags.COLUMN);
    return (keys.isEmpty() ? fallback : keys)
        .stream().filter(key -> !taken.contains(key.get(Tags.COLUMN))).collect(toList());
  }

  /** An item for each reference column that is neither a key nor in the list yet. */
  public static List<Settings> returns(Draft draft, SettingList list) {
    List<Settings> items = new ArrayList<>();
    Set<String> taken = listed(draft, list, Tags.COLUMN);
    taken.addAll(listed(draft, Tags.KEYS, Tags.COLUMN));
    for (Field column : draft.reference()) {
      if (!taken.contains(column.name()) && column.type() != FieldType.OTHER) {
        Settings item =
            new Settings().set(Tags.COLUMN, column.name()).set(Tags.TYPE, column.type().word());
        if (find(draft.input(), column.name()) != null) {
          item.set(Tags.NAME, column.name() + "_ref");
        }
        items.add(item);
      }
    }
    return items;
  }

  /**
   * The list with a type for every known column that had none. A stored type keeps the layout right
   * while the database is down.
   */
  public static List<Settings> typed(Draft draft, SettingList list) {
    List<Settings> items = new ArrayList<>();
    for (Settings item : draft.items(list)) {
      Field column = find(draft.reference(), draft.resolve(item.get(Tags.COLUMN)));
      boolean untyped = item.get(Tags.TYPE).isEmpty();
      items.add(
          untyped && column != null && column.type() != FieldType.OTHER
              ? item.copy().set(Tags.TYPE, column.type().word())
              : item);
    }
    return items;
  }

  /** An item for each input field that can be cached and is not in the list yet. */
  public static List<Settings> fields(Draft draft, SettingList list) {
    Set<String> taken = listed(draft, list, Tags.FIELD);
    return draft.input().stream()
        .filter(field -> !taken.contains(field.name()) && field.type() != FieldType.OTHER)
        .map(field -> new Settings().set(Tags.FIELD, field.name()))
        .collect(toList());
  }

  /** The keys whose field has a time of day that their DATE column lacks. */
  public static List<Settings> keysWithTimeOfDay(Draft draft) {
    return draft.items(Tags.KEYS).stream()
        .filter(key -> Wording.word(Tags.DATE_ONLY, key.get(Tags.DATE_ONLY)).equals("N"))
        .filter(key -> hasExtraTime(draft, key.get(Tags.FIELD), key.get(Tags.COLUMN)))
        .collect(toList());
  }

  /** A host's Date field can hold a time too; its mask is the only sign that it does. */
  public static boolean hasExtraTime(Draft draft, String fieldName, String columnName) {
    Field field = find(draft.input(), draft.resolve(fieldName));
    Field column = find(draft.reference(), draft.resolve(columnName));
    return field != null
        && column != null
        && column.type() == FieldType.DATE
        && (field.type() == FieldType.TIMESTAMP
            || (field.type() == FieldType.DATE && field.format().contains("mm")));
  }

  private static List<Settings> pairs(Draft draft, BiPredicate<String, String> rule) {
    List<Settings> pairs = new ArrayList<>();
    for (Field column : draft.reference()) {
      Field.names(draft.input()).stream()
          .filter(field -> rule.test(field, column.name()))
          .findFirst()
          .ifPresent(field -> pairs.add(key(column.name(), Condition.EQUAL, field)));
    }
    return pairs;
  }

  static Settings key(String column, Condition condition, String field) {
    return new Settings()
        .set(Tags.COLUMN, column)
        .set(Tags.CONDITION, condition.word())
        .set(Tags.FIELD, field);
  }

  private static boolean namesTable(String field, String column, String table) {
    return field.endsWith(column)
        && field.length() > column.length()
        && table.contains(field.substring(0, field.length() - column.length()));
  }

  private static Set<String> listed(Draft draft, SettingList list, Setting setting) {
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    draft.items(list).forEach(item -> names.add(draft.resolve(item.get(setting))));
    return names;
  }

  private static @Nullable Field find(List<Field> fields, String name) {
    return fields.stream().filter(f -> f.name().equalsIgnoreCase(name)).findFirst().orElse(null);
  }

  private static String unprefixed(String name) {
    return bare(name.replaceFirst("^\\p{L}{1,2}_", ""));
  }

  private static String bare(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[_\\s-]", "");
  }
}
