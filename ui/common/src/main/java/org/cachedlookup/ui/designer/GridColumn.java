package org.cachedlookup.ui.designer;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A column of a {@link Grid}. Its cells take variables. */
public final class GridColumn {
  private final String title;
  private final String tip;
  private final @Nullable Supplier<String[]> choices;

  public GridColumn(String title, String tip, @Nullable Supplier<String[]> choices) {
    this.title = title;
    this.tip = tip;
    this.choices = choices;
  }

  public String title() {
    return title;
  }

  public String tip() {
    return tip;
  }

  /** Asked whenever a cell opens. Null for a column of plain text. */
  public @Nullable Supplier<String[]> choices() {
    return choices;
  }
}
