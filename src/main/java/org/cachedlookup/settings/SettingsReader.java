package org.cachedlookup.settings;

import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Resolves and parses settings, and collects every mistake instead of stopping at the first. A
 * setting that is never read has no effect, which is how dialogs know what to disable.
 */
public final class SettingsReader {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{[^}]*}");
  private static final Pattern DURATION =
      Pattern.compile(
          "(\\d{1,9}(?:\\.\\d{1,2})?)\\s*(ms|(?:s|sec|second|m|min|minute|h|hr|hour|d|day)s?)?");

  /** Not "1.000", which may mean a thousand. */
  private static final Pattern MEGABYTES =
      Pattern.compile("(?i)(0\\.\\d{1,9}|\\d{1,8}(?:\\.\\d{1,2})?)\\h*(?:mb?)?");

  private static final Pattern PADDING = Pattern.compile("^[\\h\\s]+|[\\h\\s]+$");

  private final Settings settings;
  private final UnaryOperator<String> variables;
  private final boolean designTime;
  private final @Nullable SettingList list;
  private final int item;
  private final List<Problem> problems;
  private final Set<Object> read;

  private SettingsReader(Settings settings, UnaryOperator<String> variables, boolean designTime) {
    this.settings = settings;
    this.variables = variables;
    this.designTime = designTime;
    this.list = null;
    this.item = 0;
    this.problems = new ArrayList<>();
    this.read = new HashSet<>();
  }

  private SettingsReader(SettingsReader parent, SettingList list, int item) {
    this.settings = parent.settings.items(list).get(item);
    this.variables = parent.variables;
    this.designTime = parent.designTime;
    this.list = list;
    this.item = item;
    this.problems = parent.problems;
    this.read = parent.read;
  }

  /**
   * Reads the settings for a run.
   *
   * @throws SettingsException with all their mistakes
   */
  public static <C> C forRun(
      Settings settings, UnaryOperator<String> variables, Function<SettingsReader, C> parser) {
    SettingsReader reader = new SettingsReader(settings, variables, false);
    C config = parser.apply(reader);
    if (!reader.problems.isEmpty()) {
      throw new SettingsException(reader.problems);
    }
    return config;
  }

  /** A reader that passes over values with unset variables, which a run may yet set. */
  public static SettingsReader forDesign(Settings settings, UnaryOperator<String> variables) {
    return new SettingsReader(settings, variables, true);
  }

  public List<Problem> problems() {
    return problems;
  }

  public boolean wasRead(Setting setting) {
    return read.contains(setting);
  }

  /** The items of a list, less the blank ones that grids leave behind. */
  <T> List<T> items(SettingList tag, Function<SettingsReader, T> parser) {
    List<T> items = new ArrayList<>();
    for (int i = 0; i < settings.items(tag).size(); i++) {
      if (!settings.items(tag).get(i).isEmpty()) {
        items.add(parser.apply(new SettingsReader(this, tag, i)));
      }
    }
    return List.copyOf(items);
  }

  Place place() {
    return new Place(list, item);
  }

  /** The text as the user wrote it, with its variables. */
  String written(Setting setting) {
    return settings.get(setting).strip();
  }

  /** Free text, such as SQL or a default, in which blanks and "${" may be meant. */
  String verbatim(Setting setting) {
    read.add(setting);
    String text = settings.get(setting);
    return text.isEmpty() ? text : variables.apply(text);
  }

  /** A secret, which is neither trimmed nor quoted in a message. */
  String secret(Setting setting) {
    String text = verbatim(setting);
    String written = settings.get(setting);
    if (text.equals(written) ? VARIABLE.matcher(text).find() : text.isEmpty()) {
      reject(setting, "setting.secretVariableUnset");
    }
    return text;
  }

  String text(Setting setting) {
    String text = PADDING.matcher(verbatim(setting)).replaceAll("");
    Matcher unset = VARIABLE.matcher(text);
    if (unset.find()) {
      reject(setting, "setting.variableUnset", unset.group());
    }
    return text.isEmpty() ? setting.defaultValue() : text;
  }

  String required(Setting setting, String adviceKey) {
    String text = text(setting);
    if (text.isEmpty()) {
      reject(setting, adviceKey);
    }
    return text;
  }

  List<String> names(Setting setting) {
    return Arrays.stream(text(setting).split(",", -1))
        .map(String::strip)
        .filter(name -> !name.isEmpty())
        .collect(toList());
  }

  boolean flag(Setting setting) {
    String text = text(setting);
    Boolean flag = parseFlag(text);
    if (flag == null) {
      reject(setting, "setting.unknownWord", text, "Y, N");
    }
    return Boolean.TRUE.equals(flag);
  }

  /** Yes or no in the spellings that people use, or null for anything else. */
  public static @Nullable Boolean parseFlag(String text) {
    switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "y":
      case "yes":
      case "t":
      case "true":
      case "1":
        return true;
      case "n":
      case "no":
      case "f":
      case "false":
      case "0":
        return false;
      default:
        return null;
    }
  }

  <W extends Word> W word(Setting setting, W[] words, W whenEmpty) {
    String text = text(setting);
    W word = text.isEmpty() ? whenEmpty : Word.find(words, text);
    if (word == null) {
      reject(setting, "setting.unknownWord", text, String.join(", ", setting.words()));
      return whenEmpty;
    }
    return word;
  }

  /** A whole number; 0 when the setting is empty and has no default. */
  int number(Setting setting, int least, int most) {
    String text = text(setting);
    if (text.isEmpty()) {
      return 0;
    }
    long number = text.matches("\\d{1,18}") ? Long.parseLong(text) : -1;
    if (number < least || number > most) {
      reject(setting, "setting.notInRange", text, least, most);
      return least;
    }
    return (int) number;
  }

  /**
   * Megabytes, with or without a fraction or the unit, as bytes; 0 when empty and without a
   * default.
   */
  long megabytes(Setting setting) {
    String text = text(setting);
    Matcher size = MEGABYTES.matcher(text);
    long bytes =
        size.matches() ? (long) Math.ceil(Double.parseDouble(size.group(1)) * (1 << 20)) : 0;
    if (bytes == 0 && !text.isEmpty()) {
      reject(setting, "setting.notMegabytes", text);
    }
    return bytes;
  }

  /** A length of time, in seconds unless it has a unit; zero when the setting is empty. */
  Duration duration(Setting setting) {
    String text = text(setting);
    Duration duration = text.isEmpty() ? Duration.ZERO : parseDuration(text);
    if (duration == null) {
      reject(setting, "setting.notADuration", text);
      return Duration.ZERO;
    }
    return duration;
  }

  /** A length of time that is either left empty or longer than nothing. */
  Duration age(Setting setting) {
    Duration age = duration(setting);
    if (age.isZero() && !text(setting).isEmpty()) {
      reject(setting, "setting.zeroAge");
    }
    return age;
  }

  static @Nullable Duration parseDuration(String text) {
    Matcher parts = DURATION.matcher(text.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return null;
    }
    String unit = parts.group(2) == null ? "s" : parts.group(2);
    long millis =
        unit.equals("ms")
            ? 1
            : Map.of('s', 1_000L, 'm', 60_000L, 'h', 3_600_000L)
                .getOrDefault(unit.charAt(0), 86_400_000L);
    return Duration.ofMillis(Math.round(Double.parseDouble(parts.group(1)) * millis));
  }

  /** Records a mistake, unless the setting already has one or its value is not known yet. */
  void reject(Setting setting, String adviceKey, @Nullable Object... arguments) {
    if (designTime && VARIABLE.matcher(variables.apply(settings.get(setting))).find()) {
      return;
    }
    if (problems.stream()
        .noneMatch(
            known -> known.setting() == setting && known.list() == list && known.item() == item)) {
      problems.add(place().problem(setting, adviceKey, arguments));
    }
  }

  /** Records that a list lacks its first item. */
  void rejectEmpty(SettingList tag, String adviceKey) {
    problems.add(new Place(tag, 0).problem(tag.settings().get(0), adviceKey));
  }
}
