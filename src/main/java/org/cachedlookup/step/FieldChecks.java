package org.cachedlookup.step;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.ReturnConfig;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingsException;
import org.cachedlookup.settings.Tags;
import org.jspecify.annotations.Nullable;

/** Checks a lookup's settings against as much as is known of its input and its reference. */
public final class FieldChecks {
  private final List<Problem> problems = new ArrayList<>();

  private FieldChecks() {}

  /**
   * @param plan null while the reference's columns are not known
   * @param input null while the input's fields are not known
   */
  public static List<Problem> of(
      LookupConfig config, @Nullable MatchPlan plan, @Nullable List<Field> input) {
    FieldChecks checks = new FieldChecks();
    if (input != null) {
      checks.checkNames(config, input);
    }
    for (int i = 0; i < config.returns.size(); i++) {
      ReturnConfig returned = config.returns.get(i);
      FieldType type =
          returned.type != null || plan == null || returned.overwrite
              ? returned.type
              : plan.columns().get(plan.returnedCell(i)).field().type();
      if (type != null) {
        checks.run(() -> ReturnedField.checkDefaults(returned, type));
      }
    }
    if (plan != null && input != null && checks.problems.isEmpty()) {
      checks.run(
          () -> {
            KeyReader unused = new KeyReader(plan, input);
          });
      checks.run(() -> ReturnedField.bind(config.returns, plan.columns(), input));
    }
    return checks.problems;
  }

  private void checkNames(LookupConfig config, List<Field> input) {
    for (KeyConfig key : config.keys) {
      checkField(key.place, Tags.FIELD, key.field, input);
      checkField(key.place, Tags.FIELD2, key.field2, input);
    }
    if (config.insert != null) {
      config.insert.values.forEach(
          value -> checkField(value.place, Tags.FIELD, value.field, input));
    }
    List<String> used = new ArrayList<>();
    config.returns.stream()
        .filter(returned -> !returned.name.isEmpty())
        .forEach(returned -> run(() -> ReturnedField.checkName(returned, input, used)));
  }

  private void checkField(Place place, Setting setting, String name, List<Field> input) {
    if (!name.isEmpty()) {
      run(() -> place.find(setting, name, Field.names(input), "field.missing"));
    }
  }

  private void run(Runnable check) {
    try {
      check.run();
    } catch (SettingsException e) {
      problems.addAll(e.problems());
    }
  }
}
