package org.cachedlookup.settings;

import java.time.Duration;

/** A cache connection, resolved: a name, a scope and a file, each of them optional. */
public final class CacheConfig {
  /** A cache that belongs to one step. */
  static final CacheConfig PRIVATE = new CacheConfig();

  public final String name;
  public final Scope scope;
  public final String file;

  /** As stored: it may still be in the host's password encoding. */
  public final String passphrase;

  private CacheConfig() {
    name = "";
    scope = Scope.TRANSFORMATION;
    file = "";
    passphrase = "";
  }

  CacheConfig(SettingsReader in, Scope defaultScope, boolean mayHaveFile) {
    name = in.text(Tags.CACHE_NAME);
    scope =
        name.isEmpty()
            ? Scope.TRANSFORMATION
            : in.word(Tags.CACHE_SCOPE, Scope.values(), defaultScope);
    file = mayHaveFile ? in.text(Tags.CACHE_FILE) : "";
    passphrase = file.isEmpty() ? "" : in.secret(Tags.PASSPHRASE);
  }

  /** The connection of a step that has no other source than the cache. */
  public static CacheConfig required(SettingsReader in, Scope defaultScope) {
    CacheConfig cache = new CacheConfig(in, defaultScope, true);
    if (!cache.isConnection()) {
      in.reject(Tags.CACHE_NAME, "cache.needsNameOrFile");
    }
    return cache;
  }

  /** For a message that quotes a file's URL. */
  public static String withoutLogin(String text) {
    return text.replaceAll("://.*@", "://***@");
  }

  /** Whether other steps can reach the cache, so that it must hold all columns. */
  public boolean isConnection() {
    return !name.isEmpty() || !file.isEmpty();
  }

  /** The maximum age of a cache that a step fills; zero for none. */
  Duration readMaxAge(SettingsReader in) {
    Duration maxAge = name.isEmpty() ? Duration.ZERO : in.age(Tags.MAX_AGE);
    if (scope == Scope.SERVER && maxAge.isZero()) {
      in.reject(Tags.MAX_AGE, "cache.serverNeedsMaxAge");
    }
    return maxAge;
  }
}
