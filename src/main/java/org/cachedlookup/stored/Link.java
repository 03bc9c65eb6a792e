package org.cachedlookup.stored;

import java.util.List;
import org.cachedlookup.settings.NoMatch;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.Word;

/** A hop of a lookup that is not a main hop, and the setting that names the step at its far end. */
public enum Link {
  /** First, because the hosts take the first streams of a step to be its info streams. */
  REFERENCE(Tags.REFERENCE_STEP),
  NO_MATCH(Tags.NO_MATCH_STEP),
  STATISTICS(Tags.STATISTICS_STEP);

  // A setting never changes, but does not say so to the linter.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Setting setting;

  Link(Setting setting) {
    this.setting = setting;
  }

  public Setting setting() {
    return setting;
  }

  public boolean isIncoming() {
    return this == REFERENCE;
  }

  /** What the designer offers when a hop is drawn. */
  public String description() {
    return HostText.get("hop." + setting.tag());
  }

  /** Names {@code step} for this hop alone, and turns on the setting that uses the hop. */
  Settings drawn(Settings settings, String step) {
    for (Link other : values()) {
      other.erased(settings, step);
    }
    if (this == REFERENCE) {
      settings.set(Tags.SOURCE, Source.STREAM.word());
    } else if (this == NO_MATCH && !redirects(settings.get(Tags.NULL_KEY))) {
      settings.set(Tags.NO_MATCH, "");
    }
    return settings.set(setting, step);
  }

  /** Forgets {@code step} if this hop led there, and says whether it did. */
  boolean erased(Settings settings, String step) {
    if (!settings.get(setting).equalsIgnoreCase(step)) {
      return false;
    }
    settings.set(setting, "");
    for (Setting action : List.of(Tags.NO_MATCH, Tags.NULL_KEY)) {
      if (this == NO_MATCH && redirects(settings.get(action))) {
        settings.set(action, "");
      }
    }
    return true;
  }

  static boolean redirects(String action) {
    return Word.find(NoMatch.values(), action) == NoMatch.REDIRECT;
  }
}
