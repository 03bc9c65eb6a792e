package org.cachedlookup.settings;

import java.time.Duration;
import java.util.List;

/** The settings of a cache writer, resolved. */
public final class WriterConfig {
  /** A field to cache, and the name of its column. */
  public static final class Selected {
    public final Place place;
    public final String field;
    public final String name;

    private Selected(SettingsReader in) {
      place = in.place();
      field = in.required(Tags.FIELD, "writer.needsField");
      name = in.text(Tags.NAME).isEmpty() ? field : in.text(Tags.NAME);
    }
  }

  public final CacheConfig cache;
  public final Duration maxAge;

  /** In bytes; zero for the automatic limit. */
  public final long memoryLimit;

  public final boolean merges;
  public final String deleteField;
  public final List<KeyConfig> keys;
  public final List<Selected> columns;

  public WriterConfig(SettingsReader in) {
    cache = CacheConfig.required(in, Scope.JOB);
    maxAge = cache.readMaxAge(in);
    memoryLimit = in.megabytes(Tags.MEMORY_LIMIT_MB);
    merges = in.word(Tags.WRITE_MODE, WriteMode.values(), WriteMode.REPLACE) == WriteMode.MERGE;
    deleteField = merges ? in.text(Tags.DELETE_FIELD) : "";
    keys = in.items(Tags.WRITER_KEYS, KeyConfig::ofWriter);
    if (merges && keys.isEmpty()) {
      in.rejectEmpty(Tags.WRITER_KEYS, "writer.mergeNeedsKey");
    }
    columns = in.items(Tags.WRITER_COLUMNS, Selected::new);
  }
}
