package org.cachedlookup.design;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.Probe;
import org.cachedlookup.host.Field;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.match.Selection;
import org.cachedlookup.settings.ReturnConfig;
import org.cachedlookup.sql.Sql;
import org.cachedlookup.step.ReturnedField;
import org.cachedlookup.value.ValueText;

/** One key, typed into a dialog, looked up as a run would. */
final class Trial {
  private final MatchPlan plan;
  private final List<ReturnedField> returned;
  private final Sample sample;

  Trial(MatchPlan plan) {
    this.plan = plan;
    // The input is not at hand, so a field to overwrite stands in for itself.
    List<Field> overwritten = new ArrayList<>();
    for (int i = 0; i < plan.config().returns.size(); i++) {
      ReturnConfig config = plan.config().returns.get(i);
      if (config.overwrite) {
        overwritten.add(plan.columns().get(plan.returnedCell(i)).field().named(config.name));
      }
    }
    returned = ReturnedField.bind(plan.config().returns, plan.columns(), overwritten);
    sample = new Sample(returned.stream().map(field -> field.output().field()).collect(toList()));
  }

  void noteStatement(Sql sql) {
    String values =
        sql.parameters().stream()
            .flatMap(
                value ->
                    value instanceof Object[] ? Arrays.stream((Object[]) value) : Stream.of(value))
            .map(ValueText::shown)
            .collect(joining(", "));
    sample.statements().add(sql.text() + (values.isEmpty() ? "" : "\n-- " + values));
  }

  Sample run(Finder finder, Map<String, String> fieldValues) {
    Probe probe = new Probe(plan);
    for (Criterion criterion : plan.where(each -> each.condition().takesField())) {
      String text = fieldValues.getOrDefault(criterion.field(), "");
      Object value = text.isEmpty() ? null : criterion.fit(text);
      if ((value == null && !criterion.config().nullMatches) || criterion.rulesOut(value)) {
        return sample;
      }
      probe.key[criterion.number()] = value;
    }

    Selection selection = new Selection(plan);
    selection.choose(probe.key, finder.prepare(new Probe[] {probe}, 1).candidates(probe));
    for (int i = 0; i < selection.size(); i++) {
      sample.add(returned, selection.row(i));
    }
    return sample;
  }
}
