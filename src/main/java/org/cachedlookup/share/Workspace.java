package org.cachedlookup.share;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.host.Run;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.CacheConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Scope;
import org.cachedlookup.settings.Tags;
import org.jspecify.annotations.Nullable;

/**
 * What the steps of one running transformation share. Each step copy joins as it is initialised,
 * and all copies are initialised before any runs, so the last to leave can free everything.
 */
public final class Workspace {
  /** Something shared that holds memory. */
  public interface Resource {
    void close();
  }

  private static final String KEY = Workspace.class.getName();

  private final Map<String, Object> data;
  private final Registry registry = new Registry();
  private final Map<String, Object> shared = new HashMap<>();
  private final Map<String, Filling> fillings = new HashMap<>();
  private final Map<String, Filling> awaited = new HashMap<>();
  private int members;

  private Workspace(Map<String, Object> data) {
    this.data = data;
  }

  public static Workspace join(Run transformation) {
    Map<String, Object> data = transformation.data();
    synchronized (data) {
      Workspace workspace = (Workspace) data.computeIfAbsent(KEY, unused -> new Workspace(data));
      workspace.members++;
      return workspace;
    }
  }

  public void leave() {
    synchronized (data) {
      if (--members > 0) {
        return;
      }
      data.remove(KEY);
    }
    synchronized (this) {
      shared.values().stream()
          .filter(Resource.class::isInstance)
          .forEach(resource -> ((Resource) resource).close());
    }
    registry.close();
  }

  /** The one object of this type and name, made by its first user. */
  public synchronized <T> T shared(Class<T> type, String name, Supplier<T> maker) {
    return type.cast(shared.computeIfAbsent(type.getName() + " " + name, unused -> maker.get()));
  }

  Registry registry(Scope scope, StepHost host) {
    return scope == Scope.TRANSFORMATION
        ? registry
        : scope == Scope.JOB ? Registry.of(host.outermostRun()) : Registry.SERVER;
  }

  /**
   * Checks a named cache's definition against the others that can meet it. Unrelated jobs on a
   * server do not meet. A writer's definition is empty.
   */
  void define(CacheConfig cache, Map<String, String> definition, StepHost host) {
    registry.define(cache.name, definition, host.stepName());
    if (cache.scope != Scope.TRANSFORMATION) {
      registry(Scope.JOB, host).define(cache.name, definition, host.stepName());
    }
  }

  /** Tells the readers of a cache connection that a step of this transformation will fill it. */
  synchronized void announce(String name, @Nullable CacheFile file, Filling filling) {
    for (String key : keysOf(name, file)) {
      Filling known = fillings.putIfAbsent(key, filling);
      if (known != null && known != filling && (known.readsInput() || filling.readsInput())) {
        throw Place.STEP.refuse(
            key.startsWith("name") ? Tags.CACHE_NAME : Tags.CACHE_FILE,
            "share.twoWriters",
            known.step());
      }
    }
  }

  private static List<String> keysOf(String name, @Nullable CacheFile file) {
    List<String> keys = new ArrayList<>();
    if (!name.isEmpty()) {
      keys.add("name " + name);
    }
    if (file != null) {
      keys.add("file " + file.name());
    }
    return keys;
  }

  /**
   * The filling that a reader has to wait for. Null if there is none, or if the reader's own rows
   * feed it: the reader then takes the version from before.
   *
   * @throws SettingsException when steps would wait for each other in a ring
   */
  synchronized @Nullable Filling toAwait(String name, @Nullable CacheFile file, StepHost host) {
    Filling filling =
        keysOf(name, file).stream()
            .map(fillings::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    if (filling == null || (filling.readsInput() && host.feeds(host.stepName(), filling.step()))) {
      return null;
    }
    if (dependsOn(filling, host, new HashSet<>())) {
      throw Place.STEP.refuse(Tags.CACHE_NAME, "share.ring", filling.step());
    }
    awaited.put(host.stepName(), filling);
    return filling;
  }

  private boolean dependsOn(Filling filling, StepHost host, Set<Filling> seen) {
    return filling.readsInput()
        && seen.add(filling)
        && (host.feeds(host.stepName(), filling.step())
            || awaited.entrySet().stream()
                .anyMatch(
                    wait ->
                        host.feeds(wait.getKey(), filling.step())
                            && dependsOn(wait.getValue(), host, seen)));
  }
}
