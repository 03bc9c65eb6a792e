package org.cachedlookup.stored;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.jspecify.annotations.Nullable;

/**
 * A step's settings, following the renaming of the steps and the connection that they name. The
 * hosts rename an object without telling anyone, so an adapter holds on to the objects. Immutable.
 */
public final class LinkedSettings {
  /** The host's objects that the settings name. */
  public interface Targets {
    /** Holds on to the object of that name, or to none if there is none. */
    void link(Setting setting, String name);

    /** What the object that is held is called now. */
    @Nullable String nameOf(Setting setting);
  }

  public static final LinkedSettings EMPTY = new LinkedSettings(new Settings(), Map.of());

  private static final List<Setting> NAMING =
      List.of(Tags.CONNECTION, Tags.REFERENCE_STEP, Tags.NO_MATCH_STEP, Tags.STATISTICS_STEP);

  private final Settings written;
  private final Map<Setting, String> namesWhenLinked;

  private LinkedSettings(Settings written, Map<Setting, String> namesWhenLinked) {
    this.written = written;
    this.namesWhenLinked = namesWhenLinked;
  }

  public static LinkedSettings link(Settings settings, Targets targets) {
    Map<Setting, String> names = new HashMap<>();
    for (Setting setting : NAMING) {
      targets.link(setting, settings.get(setting));
      String name = targets.nameOf(setting);
      if (name != null) {
        names.put(setting, name);
      }
    }
    return new LinkedSettings(settings.copy(), names);
  }

  /** A copy. A name stays as written, perhaps as a variable, until its object is renamed. */
  public Settings current(Targets targets) {
    Settings settings = written.copy();
    for (Setting setting : NAMING) {
      String name = targets.nameOf(setting);
      if (name != null && !name.equals(namesWhenLinked.get(setting))) {
        settings.set(setting, name);
      }
    }
    return settings;
  }

  /**
   * Pasted steps get a number after their names, and nothing tells the pasted lookup. A link that
   * no hop backs therefore moves to the neighbour that is the numbered copy of its step.
   */
  public static Settings afterPaste(Settings settings, List<String> neighbours) {
    for (Link link : Link.values()) {
      String name = settings.get(link.setting());
      if (!name.isEmpty() && neighbours.stream().noneMatch(name::equalsIgnoreCase)) {
        neighbours.stream()
            .filter(Pattern.compile(Pattern.quote(name) + " \\d+").asMatchPredicate())
            .findFirst()
            .ifPresent(copy -> settings.set(link.setting(), copy));
      }
    }
    return settings;
  }
}
