package org.cachedlookup.stored;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Settings as named texts, the shape that a repository stores and a metadata search reads. */
public final class FlatSettings {
  /** Receives one text. {@code item} is the position in a list, and 0 outside one. */
  public interface Sink<E extends Exception> {
    void put(String code, int item, String text) throws E;
  }

  /** Gives back what a {@link Sink} received, or null. */
  public interface Store<E extends Exception> {
    @Nullable String get(String code, int item) throws E;
  }

  private FlatSettings() {}

  public static <E extends Exception> void write(Form form, Settings settings, Sink<E> sink)
      throws E {
    for (Setting setting : form.settings()) {
      put(sink, setting.tag(), 0, settings.get(setting));
    }
    for (SettingList list : form.lists()) {
      List<Settings> items = settings.items(list);
      sink.put(list.tag(), 0, Integer.toString(items.size()));
      for (int item = 0; item < items.size(); item++) {
        for (Setting setting : list.settings()) {
          put(sink, code(list, setting), item, items.get(item).get(setting));
        }
      }
    }
  }

  public static <E extends Exception> Settings read(Form form, Store<E> store) throws E {
    Settings settings = new Settings();
    for (Setting setting : form.settings()) {
      settings.set(setting, store.get(setting.tag(), 0));
    }
    for (SettingList list : form.lists()) {
      int count = Integer.parseInt(Objects.requireNonNullElse(store.get(list.tag(), 0), "0"));
      for (int item = 0; item < count; item++) {
        Settings values = new Settings();
        for (Setting setting : list.settings()) {
          values.set(setting, store.get(code(list, setting), item));
        }
        settings.add(list, values);
      }
    }
    return settings;
  }

  /** Every text that is set, by its place. */
  public static Map<String, String> texts(Form form, Settings settings) {
    Map<String, String> texts = new LinkedHashMap<>();
    write(form, settings, (code, item, text) -> texts.put(code + " " + (item + 1), text));
    return texts;
  }

  private static <E extends Exception> void put(Sink<E> sink, String code, int item, String text)
      throws E {
    if (!text.isEmpty()) {
      sink.put(code, item, text);
    }
  }

  private static String code(SettingList list, Setting setting) {
    return list.itemTag() + "_" + setting.tag();
  }
}
