package org.cachedlookup.sql;

import java.util.ArrayList;
import java.util.List;

/** A statement being put together. Values are always parameters, never text. */
public final class Sql {
  private final StringBuilder text = new StringBuilder();
  private final List<Object> parameters = new ArrayList<>();
  private int mostRows;

  public Sql(String start) {
    text.append(start);
  }

  public Sql append(String more) {
    text.append(more);
    return this;
  }

  /** Appends text that has one {@code ?} for the value. */
  public Sql bind(String placeholder, Object value) {
    parameters.add(value);
    return append(placeholder);
  }

  /** Has the driver end the result after so many rows; 0 for all. */
  public Sql atMost(int rows) {
    mostRows = rows;
    return this;
  }

  public int mostRows() {
    return mostRows;
  }

  public String text() {
    return text.toString();
  }

  public List<Object> parameters() {
    return parameters;
  }
}
