package org.cachedlookup.settings;

import java.util.List;
import org.cachedlookup.base.Messages;
import org.jspecify.annotations.Nullable;

/** Where a list item stands in the settings, so that a mistake found later can point at it. */
public final class Place {
  /** The step's own settings. */
  public static final Place STEP = new Place(null, 0);

  private final @Nullable SettingList list;
  private final int item;

  Place(@Nullable SettingList list, int item) {
    this.list = list;
    this.item = item;
  }

  public Problem problem(Setting setting, String adviceKey, @Nullable Object... arguments) {
    return new Problem(setting, list, item, Messages.get(adviceKey, arguments));
  }

  public SettingsException refuse(
      Setting setting, String adviceKey, @Nullable Object... arguments) {
    return problem(setting, adviceKey, arguments).asException();
  }

  /**
   * The position of a field or column. Case matters only where it tells two names apart, and quotes
   * around the name are allowed.
   */
  public int find(Setting setting, String name, List<String> names, String missingKey) {
    int position = indexOf(name, names);
    if (position < 0) {
      throw refuse(setting, missingKey, name, String.join(", ", names));
    }
    return position;
  }

  /** As {@link #find}, but -1 when there is no such name. */
  public static int indexOf(String name, List<String> names) {
    if (names.contains(name)) {
      return names.indexOf(name);
    }
    for (int i = 0; i < names.size(); i++) {
      if (names.get(i).equalsIgnoreCase(name)) {
        return i;
      }
    }
    return name.matches("\".+\"|`.+`|\\[.+]")
        ? indexOf(name.substring(1, name.length() - 1), names)
        : -1;
  }
}
