package org.cachedlookup.settings;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a step, or of one list item, as the user wrote them: variables are not resolved
 * and nothing is checked. Not thread-safe; a running step only reads it.
 */
public final class Settings {
  private final Map<Setting, String> values = new HashMap<>();
  private final Map<SettingList, List<Settings>> lists = new HashMap<>();

  /** The text as written; empty when the setting is left to its default. */
  public String get(Setting setting) {
    return values.getOrDefault(setting, "");
  }

  public Settings set(Setting setting, @Nullable String text) {
    if (text == null || text.isEmpty()) {
      values.remove(setting);
    } else {
      values.put(setting, text);
    }
    return this;
  }

  public List<Settings> items(SettingList list) {
    return lists.getOrDefault(list, List.of());
  }

  public Settings setItems(SettingList list, List<Settings> items) {
    if (items.isEmpty()) {
      lists.remove(list);
    } else {
      lists.put(list, List.copyOf(items));
    }
    return this;
  }

  public Settings add(SettingList list, Settings item) {
    List<Settings> items = new ArrayList<>(items(list));
    items.add(item);
    return setItems(list, items);
  }

  public boolean isEmpty() {
    return values.isEmpty() && lists.isEmpty();
  }

  public Settings copy() {
    Settings copy = new Settings();
    copy.values.putAll(values);
    lists.forEach(
        (list, items) -> copy.setItems(list, items.stream().map(Settings::copy).collect(toList())));
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Settings
        && values.equals(((Settings) other).values)
        && lists.equals(((Settings) other).lists);
  }

  @Override
  public int hashCode() {
    return Objects.hash(values, lists);
  }

  @Override
  public String toString() {
    Map<String, Object> shown = new TreeMap<>();
    values.forEach(
        (setting, text) ->
            shown.put(setting.tag(), setting.style() == Setting.Style.SECRET ? "***" : text));
    lists.forEach((list, items) -> shown.put(list.tag(), items));
    return shown.toString();
  }
}
