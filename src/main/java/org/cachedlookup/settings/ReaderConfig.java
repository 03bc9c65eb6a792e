package org.cachedlookup.settings;

import java.util.List;

/** The settings of a cache reader, resolved. */
public final class ReaderConfig {
  public final CacheConfig cache;

  /** In bytes; zero for the automatic limit. */
  public final long memoryLimit;

  private final List<ReturnConfig> columns;

  public ReaderConfig(SettingsReader in) {
    cache = CacheConfig.required(in, Scope.TRANSFORMATION);
    memoryLimit = cache.file.isEmpty() ? 0 : in.megabytes(Tags.MEMORY_LIMIT_MB);
    columns = in.items(Tags.READER_COLUMNS, ReturnConfig::new);
  }

  /** The chosen columns, or all of the cache's where none is chosen. */
  public List<ReturnConfig> columnsOf(List<String> cacheColumns) {
    return columns.isEmpty() ? ReturnConfig.all(cacheColumns) : columns;
  }
}
