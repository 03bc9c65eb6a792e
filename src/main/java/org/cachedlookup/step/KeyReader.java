package org.cachedlookup.step;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.cache.Probe;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.ValueText;

/** Reads the keys of input rows, converted to their columns' kinds. */
final class KeyReader {
  /** What can be said of a key without looking it up. */
  enum Outcome {
    SEARCHABLE,
    NULL,
    /** No value of its column can equal it. */
    IMPOSSIBLE,
    FAILED
  }

  private final Criterion[] criteria;
  private final int[] fields;

  /**
   * @throws SettingsException for a field that is missing or of a type that cannot be compared
   */
  KeyReader(MatchPlan plan, List<Field> input) {
    criteria = plan.where(each -> each.condition().takesField()).toArray(Criterion[]::new);
    fields = new int[criteria.length];
    for (int i = 0; i < criteria.length; i++) {
      Criterion criterion = criteria[i];
      Place place = criterion.config().place;
      fields[i] =
          place.find(
              criterion.fieldSetting(), criterion.field(), Field.names(input), "field.missing");
      checkType(place, criterion.fieldSetting(), input.get(fields[i]), criterion.column());
    }
  }

  static void checkType(Place place, Setting setting, Field field, Column column) {
    if (!Conversion.isPossible(RowPacker.columnOf(field, place, setting).kind(), column.kind())) {
      throw place.refuse(
          setting,
          "key.wrongType",
          field.name(),
          field.type().word(),
          column.name(),
          column.field().type().word());
    }
  }

  String fieldNames() {
    return Arrays.stream(criteria).map(Criterion::field).distinct().collect(joining(","));
  }

  /** Fills the probe's key, or its failure. */
  Outcome read(RowInput input, Object[] row, Probe probe) {
    Outcome outcome = Outcome.SEARCHABLE;
    probe.failure = null;
    for (int i = 0; i < criteria.length; i++) {
      Criterion criterion = criteria[i];
      Object value;
      try {
        value = input.value(row, fields[i]);
        value = value == null ? null : criterion.fit(value);
      } catch (RowException e) {
        probe.failure =
            new RowException(
                RowException.Code.BAD_KEY,
                Messages.get("key.badValue", criterion.field(), e.getMessage()));
        return Outcome.FAILED;
      }
      probe.key[criterion.number()] = value;
      if (value == null && !criterion.config().nullMatches) {
        outcome = Outcome.NULL;
      } else if (outcome == Outcome.SEARCHABLE && criterion.rulesOut(value)) {
        outcome = Outcome.IMPOSSIBLE;
      }
    }
    return outcome;
  }

  /** The row's key as it came, for a message. */
  String describe(RowInput input, Object[] row) {
    return IntStream.range(0, criteria.length)
        .mapToObj(i -> criteria[i].field() + "=" + ValueText.shown(input.value(row, fields[i])))
        .distinct()
        .collect(joining(", "));
  }
}
