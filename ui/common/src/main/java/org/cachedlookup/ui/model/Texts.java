package org.cachedlookup.ui.model;

import java.util.Enumeration;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.cachedlookup.base.Messages;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.jspecify.annotations.Nullable;

/** The dialogs' text, in the host's words: a step in Spoon is a transform in Hop. */
public final class Texts {
  private static final ResourceBundle BUNDLE =
      ResourceBundle.getBundle("org.cachedlookup.ui.model.messages");
  private static final Pattern HOST_WORD = Pattern.compile("%(\\w+)%");

  private final String kind;
  private final Messages messages;

  /** A key prefixed with {@code kind}, such as {@code writer.}, wins over the plain one. */
  public Texts(String vocabulary, String kind) {
    this.kind = kind;
    this.messages =
        new Messages(
            new ResourceBundle() {
              @Override
              protected Object handleGetObject(String key) {
                return HOST_WORD
                    .matcher(BUNDLE.getString(key))
                    .replaceAll(word -> BUNDLE.getString(vocabulary + "." + word.group(1)));
              }

              @Override
              public Enumeration<String> getKeys() {
                return BUNDLE.getKeys();
              }
            });
  }

  public String get(String key, @Nullable Object... arguments) {
    String own = kind + "." + key;
    return messages.format(BUNDLE.containsKey(own) ? own : key, arguments);
  }

  /** With the digits grouped as the user's locale has it. */
  public static String number(long value) {
    return String.format("%,d", value);
  }

  /** The text without its keyboard mnemonic. */
  public String plain(String key) {
    return get(key).replace("&", "");
  }

  public boolean has(String key) {
    return BUNDLE.containsKey(key) || BUNDLE.containsKey(kind + "." + key);
  }

  /** A setting's name, as the dialog shows it. */
  public String label(@Nullable SettingList list, Setting setting) {
    return plain("label." + path(list, setting));
  }

  public String hint(@Nullable SettingList list, Setting setting) {
    return get("hint." + path(list, setting));
  }

  /** A problem, with its place named as the dialog shows it. */
  public String placed(Problem problem) {
    SettingList list = problem.list();
    String label = label(list, problem.setting());
    return list == null
        ? get("problem.setting", label, problem.advice())
        : get("problem.cell", problem.item() + 1, label, problem.advice());
  }

  private static String path(@Nullable SettingList list, Setting setting) {
    return list == null ? setting.tag() : list.tag() + "." + setting.tag();
  }
}
