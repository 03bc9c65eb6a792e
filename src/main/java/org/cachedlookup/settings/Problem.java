package org.cachedlookup.settings;

import java.util.List;
import org.cachedlookup.base.Messages;
import org.jspecify.annotations.Nullable;

/** A mistake in a step's settings, and where it is. */
public final class Problem {
  private final Setting setting;
  private final @Nullable SettingList list;
  private final int item;
  private final String advice;

  public Problem(Setting setting, @Nullable SettingList list, int item, String advice) {
    this.setting = setting;
    this.list = list;
    this.item = item;
    this.advice = advice;
  }

  public Setting setting() {
    return setting;
  }

  /** The list that holds the setting, or null for a setting of the step itself. */
  public @Nullable SettingList list() {
    return list;
  }

  /** The item's position in {@link #list()}, from 0. */
  public int item() {
    return item;
  }

  /** What is wrong and how to mend it, for showing beside the setting. */
  public String advice() {
    return advice;
  }

  /** Whether it is about a value with an unset variable, which at design time is no mistake. */
  public boolean awaitsVariable() {
    return advice.contains("${");
  }

  public SettingsException asException() {
    return new SettingsException(List.of(this));
  }

  /** The advice, with the setting named. */
  @Override
  public String toString() {
    return list == null
        ? Messages.get("problem.setting", setting.tag(), advice)
        : Messages.get("problem.item", setting.tag(), list.itemTag(), item + 1, advice);
  }
}
