package org.cachedlookup.share;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.cachedlookup.base.Digests;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.CacheConfig;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Mode;
import org.cachedlookup.settings.Scope;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * A transformation's use of one cache that lookups load from a database. All its lookups and their
 * copies get the same version, which is chosen only once each has said what it wants.
 */
public final class CacheUse {
  private final @Nullable Registry registry;
  private final String name;
  private final String identity;
  private final Duration maxAge;
  private final Lock describing = new ReentrantLock();
  private final List<KeyConfig> keys = new ArrayList<>();
  private @Nullable Relation relation;
  private @Nullable CacheVersion version;
  private @Nullable Filling filling;
  private boolean reload;
  private int users;

  private CacheUse(@Nullable Registry registry, String name, String identity, Duration maxAge) {
    this.registry = registry;
    this.name = name;
    this.identity = identity;
    this.maxAge = maxAge;
  }

  /**
   * Joins the use of the lookup's cache.
   *
   * @param owner names an unnamed cache: the step, and its partition if it holds only that one's
   *     rows
   */
  public static CacheUse join(
      Workspace workspace,
      LookupConfig config,
      Session session,
      @Nullable CacheFile file,
      String owner,
      StepHost host) {
    CacheConfig cache = config.cache;
    String identity =
        Digests.of(
            List.of(
                Digests.of(session.identity()),
                session.database().password(),
                config.definition,
                cache.file,
                cache.passphrase,
                config.refresh.versionQuery,
                config.mode,
                config.maxAge));
    Registry registry = null;
    if (!cache.name.isEmpty()) {
      workspace.define(cache, config.definition, host);
      // Rows read in a transaction may yet be rolled back.
      registry =
          workspace.registry(
              session.database().isShared() ? Scope.TRANSFORMATION : cache.scope, host);
    }
    Registry scope = registry;
    String key = (cache.isConnection() ? "cache " + cache.name : "step " + owner) + identity;
    CacheUse use =
        workspace.shared(
            CacheUse.class, key, () -> new CacheUse(scope, cache.name, identity, config.maxAge));
    Filling announced = null;
    if (config.mode == Mode.FULL && cache.isConnection()) {
      announced = workspace.shared(Filling.class, key, () -> new Filling(host.stepName(), false));
      workspace.announce(cache.name, file, announced);
    }
    use.add(config, announced);
    return use;
  }

  private synchronized void add(LookupConfig config, @Nullable Filling announced) {
    users++;
    keys.addAll(config.keys);
    filling = announced;
  }

  /** The reference's columns, described once for all users. */
  public Relation relation(boolean afresh, Progress progress, Supplier<Relation> describe) {
    return Waits.locked(
        describing,
        progress,
        () -> {
          if (relation == null) {
            Relation known =
                registry == null || afresh ? null : registry.knownRelation(name, identity);
            if (known != null) {
              return known;
            }
            relation = describe.get();
          }
          return relation;
        });
  }

  public synchronized void requestReload() {
    reload = true;
  }

  public synchronized boolean wantsReload() {
    return reload;
  }

  public synchronized List<KeyConfig> keys() {
    return List.copyOf(keys);
  }

  /** Good until the caller leaves. */
  public synchronized CacheVersion version() {
    if (version == null) {
      version =
          registry == null
              ? new CacheVersion(Duration.ZERO)
              : registry.acquire(name, identity, maxAge, reload);
    }
    return version;
  }

  /** Hands the table to the steps that read this cache by its name or file. */
  public synchronized void announce(Table table) {
    if (filling != null) {
      filling.complete(table);
    }
  }

  public synchronized void leave() {
    if (--users == 0) {
      if (filling != null) {
        filling.fail();
      }
      if (version != null) {
        version.release();
        version = null;
      }
    }
  }
}
