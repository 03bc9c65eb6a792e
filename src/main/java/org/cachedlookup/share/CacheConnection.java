package org.cachedlookup.share;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.cachedlookup.base.Digests;
import org.cachedlookup.base.Messages;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.CacheConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Scope;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/**
 * A cache that a step knows only by its name or file: the writer's, the reader's, or a lookup's.
 */
public final class CacheConnection {
  /** The version that a transformation's readers of one cache all get. */
  private static final class Pin implements Workspace.Resource {
    final CacheVersion holder = new CacheVersion(Duration.ZERO);

    @Override
    public void close() {
      holder.release();
    }
  }

  private final CacheConfig config;
  private final long memoryLimit;
  private final Workspace workspace;
  private final StepHost host;
  private final @Nullable CacheFile file;

  public CacheConnection(CacheConfig config, long memoryLimit, Workspace workspace, StepHost host) {
    this.config = config;
    this.memoryLimit = memoryLimit;
    this.workspace = workspace;
    this.host = host;
    file = CacheFile.of(config, host);
  }

  public @Nullable CacheFile file() {
    return file;
  }

  public Storage newStorage() {
    return new Storage(memoryLimit, file != null && file.isEncrypted());
  }

  /** Says that this step will fill the cache. */
  public void announce(Filling filling) {
    if (!config.name.isEmpty()) {
      workspace.define(config, Map.of(), host);
    }
    workspace.announce(config.name, file, filling);
  }

  /** Makes the table the cache's version, for as long as the scope lasts. */
  public void publish(Table table, Duration maxAge) {
    if (!config.name.isEmpty()) {
      workspace.registry(config.scope, host).publish(config.name, CacheVersion.of(table, maxAge));
    }
  }

  /**
   * Keeps later readers from taking an older version for the one that this step should have made.
   */
  public void publishFailure(Duration maxAge) {
    if (!config.name.isEmpty()) {
      workspace
          .registry(config.scope, host)
          .publish(
              config.name,
              CacheVersion.failed(Messages.get("share.fillerFailed", host.stepName()), maxAge));
    }
  }

  /**
   * The cache's table, which lives as long as the workspace.
   *
   * @param await waits for a step of this transformation to fill the cache
   */
  public Table open(Consumer<Filling> await) {
    Filling filling = workspace.toAwait(config.name, file, host);
    if (filling != null) {
      await.accept(filling);
      return filling.table(host);
    }
    String key = Digests.of(List.of(config.name, config.scope, config.file, config.passphrase));
    return workspace
        .shared(Pin.class, key, Pin::new)
        .holder
        .table(
            host,
            () -> {
              Table table = inMemory();
              if (table == null && file == null) {
                throw Place.STEP.refuse(Tags.CACHE_NAME, "share.nobodyFills", config.name);
              }
              return table != null ? table : fromFile(requireNonNull(file));
            });
  }

  /** A reference to the rows that a merge starts from, or null when there are none yet. */
  public @Nullable Table previous() {
    return file != null && file.exists() ? file.read(memoryLimit, host) : inMemory();
  }

  /** A reference to the named cache in the nearest scope that has it, or null. */
  private @Nullable Table inMemory() {
    List<Scope> scopes =
        config.scope == Scope.SERVER
            ? List.of(Scope.SERVER)
            : List.of(Scope.TRANSFORMATION, Scope.JOB);
    for (Scope scope : config.name.isEmpty() ? List.<Scope>of() : scopes) {
      CacheVersion version = workspace.registry(scope, host).find(config.name);
      if (version != null) {
        try {
          Table table = version.filledTable(host);
          if (table == null && file == null) {
            throw Place.STEP.refuse(Tags.CACHE_NAME, "share.notFull", config.name);
          }
          return table == null ? null : table.retain();
        } finally {
          version.release();
        }
      }
    }
    return null;
  }

  /** A named file is read once for its scope, and again when it has been replaced. */
  private Table fromFile(CacheFile source) {
    if (config.scope == Scope.TRANSFORMATION || !source.exists()) {
      return source.read(memoryLimit, host);
    }
    // No name starts with a blank. A server has no maximum age for it, so it stays with the job.
    CacheVersion version =
        workspace.registry(Scope.JOB, host).acquireOnly(" " + source.name(), source.revision());
    try {
      return version.table(host, () -> source.read(memoryLimit, host)).retain();
    } finally {
      version.release();
    }
  }
}
