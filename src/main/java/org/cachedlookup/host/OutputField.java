package org.cachedlookup.host;

import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.InsertConfig;

/** A field that a step adds to its input, or writes over one of it. It has normal storage. */
public final class OutputField {
  /** The value of {@link #replaces()} for a field that is added at the end. */
  public static final int APPENDED = -1;

  private final Field field;
  private final int replaces;

  public OutputField(Field field, int replaces) {
    this.field = field;
    this.replaces = replaces;
  }

  /** The field that tells which rows inserted a member. */
  public static OutputField insertedFlag(InsertConfig insert) {
    return new OutputField(new Field(insert.insertedField, FieldType.BOOLEAN), APPENDED);
  }

  public Field field() {
    return field;
  }

  /** The position of the input field that this one takes the place of, or {@link #APPENDED}. */
  public int replaces() {
    return replaces;
  }
}
