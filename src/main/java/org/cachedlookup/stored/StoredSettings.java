package org.cachedlookup.stored;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a step's meta object holds. They follow the renaming of the steps and the
 * connection that they name, which the hosts do without telling anyone.
 */
public final class StoredSettings {
  /** The host's side: it holds on to the objects that the settings name. */
  public interface Targets {
    /** Called before linking, to look at the transformation as it is now. */
    void refresh();

    /** Holds on to the object of that name, or to none if there is none. */
    void link(Setting setting, String name);

    /** What the object that is held is called now. */
    @Nullable String nameOf(Setting setting);

    /** The steps at the far ends of this step's hops, enabled or not. */
    List<String> neighbours();

    /** In the host's password encoding, unless it holds a variable. */
    String encode(String secret);

    String decode(String secret);
  }

  private static final List<Setting> NAMING =
      List.of(Tags.CONNECTION, Tags.REFERENCE_STEP, Tags.NO_MATCH_STEP, Tags.STATISTICS_STEP);

  private final Form form;
  private final Targets targets;
  private Settings written = new Settings();
  private Map<Setting, String> namesWhenLinked = Map.of();
  private @Nullable Object injected;

  public StoredSettings(Form form, Targets targets) {
    this.form = form;
    this.targets = targets;
  }

  /** For a clone of the step, whose targets hold the same objects. */
  public StoredSettings copy(Targets cloned) {
    StoredSettings copy = new StoredSettings(form, cloned);
    copy.written = written;
    copy.namesWhenLinked = namesWhenLinked;
    return copy;
  }

  /** A copy. A name stays as written, perhaps as a variable, until its object is renamed. */
  public Settings get() {
    Settings settings = written.copy();
    for (Setting setting : NAMING) {
      String name = targets.nameOf(setting);
      if (name != null && !name.equals(namesWhenLinked.get(setting))) {
        settings.set(setting, name);
      }
    }
    return settings;
  }

  public void set(Settings settings) {
    targets.refresh();
    Map<Setting, String> names = new HashMap<>();
    for (Setting setting : NAMING) {
      targets.link(setting, settings.get(setting));
      String name = targets.nameOf(setting);
      if (name != null) {
        names.put(setting, name);
      }
    }
    written = settings.copy();
    namesWhenLinked = names;
  }

  /** The settings as they are saved. */
  public Settings encoded() {
    return withSecrets(get(), secret -> targets.encode(targets.decode(secret)));
  }

  public void setEncoded(Settings saved) {
    set(withSecrets(saved.copy(), targets::decode));
  }

  private Settings withSecrets(Settings settings, UnaryOperator<String> coding) {
    for (Setting setting : form.settings()) {
      if (setting.style() == Setting.Style.SECRET && !settings.get(setting).isEmpty()) {
        settings.set(setting, coding.apply(settings.get(setting)));
      }
    }
    return settings;
  }

  /**
   * Links again after loading, injection or pasting. Pasted steps get a number after their names,
   * so a link that no hop backs moves to the neighbour that is the numbered copy of its step.
   */
  public void relink() {
    Settings settings = get();
    List<String> neighbours = targets.neighbours();
    for (Link link : Link.values()) {
      String name = settings.get(link.setting());
      if (!name.isEmpty() && neighbours.stream().noneMatch(name::equalsIgnoreCase)) {
        neighbours.stream()
            .filter(Pattern.compile(Pattern.quote(name) + " \\d+").asMatchPredicate())
            .findFirst()
            .ifPresent(copy -> settings.set(link.setting(), copy));
      }
    }
    set(settings);
  }

  /** The user drew the hop that the designer offered under {@code description}. */
  public void hopDrawn(String description, String step) {
    Arrays.stream(Link.values())
        .filter(link -> link.description().equals(description))
        .forEach(link -> set(link.drawn(get(), step)));
  }

  /** Says whether the settings changed. */
  public boolean hopErased(String step, boolean incoming) {
    Settings settings = get();
    boolean erased =
        Arrays.stream(Link.values())
            .anyMatch(link -> link.isIncoming() == incoming && link.erased(settings, step));
    set(settings);
    return erased;
  }

  /** Whether a hop on that side is not a main hop, so that the designer's checks do not apply. */
  public boolean hasLink(boolean incoming) {
    return Arrays.stream(Link.values())
        .anyMatch(link -> link.isIncoming() == incoming && !written.get(link.setting()).isEmpty());
  }

  /** The bean that is being injected into, which starts as the present settings. */
  public <B> B injected(Class<B> type, Supplier<B> blank) {
    if (injected == null) {
      injected = InjectionBeans.fill(blank.get(), form, get());
    }
    return type.cast(injected);
  }

  public void takeInjected() {
    if (injected != null) {
      set(InjectionBeans.read(injected, form));
      injected = null;
    }
  }
}
