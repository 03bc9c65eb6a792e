package org.cachedlookup.design;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.cachedlookup.host.Field;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.ReaderConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsException;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.WriterConfig;
import org.cachedlookup.step.FieldChecks;
import org.cachedlookup.step.WriterLayout;
import org.cachedlookup.table.Origin;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/** What can be said of a step's settings without connecting. */
public final class Checks {
  private Checks() {}

  /**
   * The mistakes in the settings. Values that wait for a variable are passed over.
   *
   * @param input null if unknown
   */
  public static List<Problem> problems(
      Form form, Settings settings, UnaryOperator<String> variables, @Nullable List<Field> input) {
    SettingsReader reader = SettingsReader.forDesign(settings, variables);
    Object config = read(form, reader);
    List<Problem> problems = new ArrayList<>(reader.problems());
    if (config instanceof LookupConfig) {
      problems.addAll(FieldChecks.of((LookupConfig) config, null, input));
    } else if (config instanceof WriterConfig && input != null && problems.isEmpty()) {
      try {
        WriterLayout unused = new WriterLayout((WriterConfig) config, input);
      } catch (SettingsException e) {
        problems.addAll(e.problems());
      }
    }
    problems.removeIf(Problem::awaitsVariable);
    return problems;
  }

  /** A lookup's mistakes against a reference that comes from a stream, and has those fields. */
  public static List<Problem> againstStream(
      Settings settings, UnaryOperator<String> variables, List<Field> reference) {
    try {
      LookupConfig config = SettingsReader.forRun(settings, variables, LookupConfig::new);
      List<Column> columns =
          reference.stream()
              .filter(field -> field.type() != FieldType.OTHER)
              .map(Column::of)
              .collect(toList());
      return FieldChecks.of(config, new MatchPlan(config, columns, Origin.STREAM), null);
    } catch (SettingsException e) {
      return e.problems();
    }
  }

  /** Whether a setting has any effect under the others. While a choice is a variable, all may. */
  public static boolean applies(Form form, Settings settings, Setting setting) {
    SettingsReader reader = SettingsReader.forDesign(settings, UnaryOperator.identity());
    read(form, reader);
    return reader.wasRead(setting)
        || form.settings().stream()
            .anyMatch(
                choice ->
                    choice.style() == Setting.Style.WORD && settings.get(choice).contains("${"));
  }

  private static Object read(Form form, SettingsReader reader) {
    return form == Form.LOOKUP
        ? new LookupConfig(reader)
        : form == Form.WRITER ? new WriterConfig(reader) : new ReaderConfig(reader);
  }
}
