package org.cachedlookup.ui.model;

import static java.util.stream.Collectors.joining;

import java.util.Enumeration;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.SettingsException;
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

  /** A problem's advice as a sentence of its own. */
  public static String advice(Problem problem) {
    String advice = problem.advice();
    return advice.substring(0, 1).toUpperCase(Locale.ROOT) + advice.substring(1);
  }

  /** A problem under the name of its setting, or of its whole list. */
  public String titled(Problem problem) {
    SettingList list = problem.list();
    return list == null
        ? placed(problem)
        : get("problem.setting", plain("label." + list), problem.advice());
  }

  /** Why some work failed, with settings named as the dialog shows them. */
  public String failure(Throwable cause) {
    if (cause instanceof SettingsException) {
      return ((SettingsException) cause)
          .problems().stream().map(this::titled).collect(joining(" "));
    }
    return cause instanceof LookupException ? String.valueOf(cause.getMessage()) : cause.toString();
  }

  private static String path(@Nullable SettingList list, Setting setting) {
    return list == null ? setting.tag() : list.tag() + "." + setting.tag();
  }
}
