package org.cachedlookup.settings;

import java.time.Duration;

/** The bounds of a partial cache and how it is warmed, resolved. */
public final class PartialConfig {
  public final long bytes;

  /** Zero for never. */
  public final Duration expireAfter;

  public final boolean missCache;
  public final String preloadQuery;
  public final String preloadFile;
  public final String preloadPassphrase;

  /**
   * A full cache has a partial one too, for the keys that only the database can decide. It keeps
   * misses, as the full cache itself does.
   */
  PartialConfig(SettingsReader in, Mode mode) {
    boolean partial = mode == Mode.PARTIAL;
    bytes =
        partial
            ? in.megabytes(Tags.CACHE_SIZE_MB)
            : Long.parseLong(Tags.CACHE_SIZE_MB.defaultValue()) << 20;
    expireAfter = partial ? in.age(Tags.EXPIRE_AFTER) : Duration.ZERO;
    missCache = partial ? in.flag(Tags.MISS_CACHE) : mode == Mode.FULL;
    preloadQuery = partial ? in.verbatim(Tags.PRELOAD_QUERY).strip() : "";
    preloadFile = partial ? in.text(Tags.PRELOAD_FILE) : "";
    preloadPassphrase = preloadFile.isEmpty() ? "" : in.secret(Tags.PASSPHRASE);
  }
}
