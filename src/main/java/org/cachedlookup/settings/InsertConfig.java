package org.cachedlookup.settings;

import java.util.List;

/** How a missing member is added, resolved. */
public final class InsertConfig {
  /** One further column of the new member. */
  public static final class Value {
    public final Place place;
    public final String column;

    /** Empty when the value is the constant. */
    public final String field;

    public final String constant;

    private Value(SettingsReader in) {
      place = in.place();
      column = in.required(Tags.COLUMN, "insert.needsColumn");
      field = in.text(Tags.FIELD);
      constant = in.verbatim(Tags.VALUE);
      if (!field.isEmpty() && !constant.isEmpty()) {
        in.reject(Tags.VALUE, "insert.fieldAndValue");
      }
    }
  }

  public final List<Value> values;
  public final String sequence;
  public final String sequenceColumn;
  public final String insertedField;

  InsertConfig(SettingsReader in) {
    values = in.items(Tags.INSERT_VALUES, Value::new);
    sequence = in.text(Tags.SEQUENCE);
    sequenceColumn = in.text(Tags.SEQUENCE_COLUMN);
    if (sequence.isEmpty() != sequenceColumn.isEmpty()) {
      in.reject(
          sequence.isEmpty() ? Tags.SEQUENCE : Tags.SEQUENCE_COLUMN, "insert.sequenceAndColumn");
    }
    insertedField = in.text(Tags.INSERTED_FIELD);
  }
}
