package org.cachedlookup.settings;

import java.util.List;

/** A stored list, such as the keys: one tag around any number of items. */
public final class SettingList {
  private final String tag;
  private final String itemTag;
  private final List<Setting> settings;

  SettingList(String tag, String itemTag, List<Setting> settings) {
    this.tag = tag;
    this.itemTag = itemTag;
    this.settings = settings;
  }

  public String tag() {
    return tag;
  }

  public String itemTag() {
    return itemTag;
  }

  public List<Setting> settings() {
    return settings;
  }

  @Override
  public String toString() {
    return tag;
  }
}
