package org.cachedlookup.settings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One stored tag. The instances are the constants of {@link Tags}. */
public final class Setting {
  /** How a dialog edits the value and how a host stores it. */
  public enum Style {
    TEXT,
    /** Y or N. */
    FLAG,
    /** One of {@link #words()}. */
    WORD,
    /** Stored in the host's password encoding, and never logged. */
    SECRET
  }

  private final String tag;
  private final Style style;
  private final String defaultValue;
  private final List<String> words;

  private Setting(String tag, Style style, String defaultValue, List<String> words) {
    this.tag = tag;
    this.style = style;
    this.defaultValue = defaultValue;
    this.words = words;
  }

  static Setting text(String tag) {
    return text(tag, "");
  }

  static Setting text(String tag, String defaultValue) {
    return new Setting(tag, Style.TEXT, defaultValue, List.of());
  }

  static Setting secret(String tag) {
    return new Setting(tag, Style.SECRET, "", List.of());
  }

  static Setting flag(String tag) {
    return new Setting(tag, Style.FLAG, "N", List.of("N", "Y"));
  }

  static Setting word(String tag, String defaultValue, Word[] words) {
    return new Setting(
        tag,
        Style.WORD,
        defaultValue,
        Arrays.stream(words).map(Word::word).collect(Collectors.toUnmodifiableList()));
  }

  public String tag() {
    return tag;
  }

  public Style style() {
    return style;
  }

  /** What an empty value stands for; itself empty where that depends on other settings. */
  public String defaultValue() {
    return defaultValue;
  }

  public List<String> words() {
    return words;
  }

  @Override
  public String toString() {
    return tag;
  }
}
