package org.cachedlookup.share;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.cachedlookup.base.Messages;
import org.cachedlookup.host.Run;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** The named caches of one scope. Thread-safe. */
final class Registry {
  static final Registry SERVER = new Registry();

  /** The identity of a cache that a writer filled: its name is all that readers know of it. */
  private static final String WRITTEN = "";

  private static final String JOB_KEY = Registry.class.getName();

  private final Map<String, Map<String, String>> definitions = new HashMap<>();
  private final Map<String, String> definers = new HashMap<>();

  /** By name, then by what the definition resolved to. */
  private final Map<String, Map<String, CacheVersion>> caches = new HashMap<>();

  /** The registry that hangs on a job, so that even a missed listener leaks it no longer. */
  static Registry of(Run job) {
    Map<String, Object> data = job.data();
    Registry created = new Registry();
    synchronized (data) {
      Object known = data.putIfAbsent(JOB_KEY, created);
      if (known != null) {
        return (Registry) known;
      }
    }
    job.whenFinished(
        () -> {
          synchronized (data) {
            data.remove(JOB_KEY, created);
          }
          created.close();
        });
    return created;
  }

  /**
   * @throws SettingsException showing the difference, when the name is defined otherwise here
   */
  synchronized void define(String name, Map<String, String> definition, String step) {
    Map<String, String> known = definitions.putIfAbsent(name, definition);
    definers.putIfAbsent(name, step);
    if (known == null || known.equals(definition)) {
      return;
    } else if (known.isEmpty() || definition.isEmpty()) {
      throw Place.STEP.refuse(Tags.CACHE_NAME, "share.writtenAndLoaded", name, definers.get(name));
    }
    String differences =
        definition.keySet().stream()
            .filter(tag -> !Objects.equals(definition.get(tag), known.get(tag)))
            .map(
                tag ->
                    Messages.get(
                        "share.difference",
                        tag,
                        ValueText.shown(definition.get(tag)),
                        ValueText.shown(known.get(tag))))
            .collect(joining("; "));
    throw Place.STEP.refuse(Tags.CACHE_NAME, "share.clash", name, definers.get(name), differences);
  }

  /** The columns of the current version, which spares a short run from connecting. */
  synchronized @Nullable Relation knownRelation(String name, String identity) {
    CacheVersion version = caches.getOrDefault(name, Map.of()).get(identity);
    return version == null || version.isExpired() ? null : version.knownRelation();
  }

  /** A reference to the current version, or to a new and empty one. */
  synchronized CacheVersion acquire(String name, String identity, Duration maxAge, boolean reload) {
    CacheVersion version = caches.getOrDefault(name, Map.of()).get(identity);
    if (version == null || version.isExpired() || reload) {
      version = new CacheVersion(maxAge);
      put(name, identity, version);
    }
    return version.retain();
  }

  /** As {@link #acquire}, but any version with another identity is outdated and goes. */
  synchronized CacheVersion acquireOnly(String name, String identity) {
    Map<String, CacheVersion> versions = caches.getOrDefault(name, Map.of());
    if (!versions.containsKey(identity)) {
      versions.values().forEach(CacheVersion::release);
      caches.remove(name);
    }
    return acquire(name, identity, Duration.ZERO, false);
  }

  /** Takes over the version. */
  synchronized void publish(String name, CacheVersion version) {
    put(name, WRITTEN, version);
  }

  private void put(String name, String identity, CacheVersion version) {
    CacheVersion replaced =
        caches.computeIfAbsent(name, unused -> new HashMap<>()).put(identity, version);
    if (replaced != null) {
      replaced.release();
    }
    if (this == SERVER) {
      // An idle server frees the memory too. The task holds nothing of the run.
      CompletableFuture.delayedExecutor(
              version.maxAge().toMillis() + 1, TimeUnit.MILLISECONDS, Runnable::run)
          .execute(SERVER::dropExpired);
    }
  }

  /** A reference to the cache that a reader means by a bare name, or null. */
  synchronized @Nullable CacheVersion find(String name) {
    dropExpired();
    Map<String, CacheVersion> versions = caches.getOrDefault(name, Map.of());
    // On a server, a cache that a lookup loaded belongs to those who can run its query.
    if (versions.containsKey(WRITTEN) || this == SERVER || versions.isEmpty()) {
      CacheVersion written = versions.get(WRITTEN);
      return written == null ? null : written.retain();
    } else if (versions.size() > 1) {
      throw Place.STEP.refuse(Tags.CACHE_NAME, "share.ambiguous", name);
    }
    return versions.values().iterator().next().retain();
  }

  private synchronized void dropExpired() {
    for (Map<String, CacheVersion> versions : caches.values()) {
      for (Iterator<CacheVersion> each = versions.values().iterator(); each.hasNext(); ) {
        CacheVersion version = each.next();
        if (version.isExpired()) {
          each.remove();
          version.release();
        }
      }
    }
    caches.values().removeIf(Map::isEmpty);
  }

  synchronized void close() {
    caches.values().forEach(versions -> versions.values().forEach(CacheVersion::release));
    caches.clear();
  }
}
