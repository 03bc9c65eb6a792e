package org.cachedlookup.ui.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cachedlookup.settings.Setting;

/** Translates between a setting's stored words and the phrases that its drop-down list shows. */
public final class Wording {
  private final Setting setting;
  private final Map<String, String> phrases = new LinkedHashMap<>();

  public Wording(Texts texts, Setting setting) {
    this.setting = setting;
    String prefix = setting.style() == Setting.Style.FLAG ? "flag" : "word." + setting.tag();
    if (!setting.words().isEmpty() && setting.defaultValue().isEmpty()) {
      phrases.put("", texts.get(prefix));
    }
    for (String word : setting.words()) {
      phrases.put(word, texts.get(prefix + "." + word));
    }
  }

  public List<String> phrases() {
    return List.copyOf(phrases.values());
  }

  /** A variable, or a word that is not known, is shown as written. */
  public String shown(String stored) {
    return phrases.isEmpty() ? stored : phrases.getOrDefault(word(setting, stored), stored);
  }

  public String stored(String shown) {
    for (Map.Entry<String, String> phrase : phrases.entrySet()) {
      if (phrase.getValue().equals(shown)) {
        return phrase.getKey();
      }
    }
    return shown;
  }

  /** The setting's own spelling of the word in {@code text}; the text itself if it has none. */
  public static String word(Setting setting, String text) {
    if (text.isBlank()) {
      return setting.defaultValue();
    }
    return setting.words().stream().filter(text.strip()::equalsIgnoreCase).findAny().orElse(text);
  }
}
