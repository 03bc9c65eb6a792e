package org.cachedlookup.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Multiple;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;

/** The keys and settings of the two commonest range lookups. */
public final class RangePreset {
  private static final Pattern START = Pattern.compile("(?i)from|start|begin|effective|since");
  private static final Pattern END = Pattern.compile("(?i)to$|(?<!\\p{L})to|end|until|expir|thr");

  private final String field;
  private final String startColumn;
  private final String endColumn;

  private RangePreset(String field, String startColumn, String endColumn) {
    this.field = field;
    this.startColumn = startColumn;
    this.endColumn = endColumn;
  }

  /**
   * From {@code <=} date {@code <} to, a NULL end being open. Periods that overlap are an error.
   */
  public static RangePreset validity(String field, String fromColumn, String toColumn) {
    return new RangePreset(field, fromColumn, toColumn);
  }

  /** The latest row on or before the date. */
  public static RangePreset asOf(String field, String dateColumn) {
    return new RangePreset(field, dateColumn, "");
  }

  /** Takes the place of the ranges that the draft has on the same field or columns. */
  public void applyTo(Draft draft, boolean dateOnly, boolean fallBackToEarliest) {
    List<Settings> keys = new ArrayList<>(draft.items(Tags.KEYS));
    keys.removeIf(this::isSuperseded);
    String flag = dateOnly ? "Y" : "";
    keys.add(Proposals.key(startColumn, Condition.LESS_OR_EQUAL, field).set(Tags.DATE_ONLY, flag));
    boolean asOf = endColumn.isEmpty();
    if (!asOf) {
      keys.add(
          Proposals.key(endColumn, Condition.GREATER, field)
              .set(Tags.DATE_ONLY, flag)
              .set(Tags.NULL_IS_OPEN, "Y"));
    }
    draft.setItems(Tags.KEYS, keys);
    draft.set(Tags.MULTIPLE, (asOf ? Multiple.LAST : Multiple.FAIL).word());
    draft.set(Tags.ORDER_BY, asOf ? startColumn : "");
    draft.set(Tags.FALL_BACK_TO_EARLIEST, fallBackToEarliest ? "Y" : "");
  }

  private boolean isSuperseded(Settings key) {
    String column = key.get(Tags.COLUMN);
    return key.get(Tags.FIELD).equalsIgnoreCase(field)
        || column.equalsIgnoreCase(startColumn)
        || column.equalsIgnoreCase(endColumn);
  }

  /** The first date among the fields, or empty. */
  public static String likelyDate(List<Field> fields) {
    return dates(fields).findFirst().orElse("");
  }

  public static String likelyStart(List<Field> columns) {
    return dates(columns).filter(START.asPredicate()).findFirst().orElse(likelyDate(columns));
  }

  public static String likelyEnd(List<Field> columns) {
    String start = likelyStart(columns);
    return dates(columns)
        .filter(END.asPredicate())
        .filter(name -> !name.equals(start))
        .findFirst()
        .orElse("");
  }

  private static Stream<String> dates(List<Field> fields) {
    return fields.stream()
        .filter(field -> field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP)
        .map(Field::name);
  }
}
