package org.cachedlookup.settings;

import java.util.List;

/** Which settings a kind of step has. */
public final class Form {
  public static final Form LOOKUP =
      new Form(
          List.of(
              Tags.SOURCE,
              Tags.CONNECTION,
              Tags.SCHEMA,
              Tags.TABLE,
              Tags.QUERY,
              Tags.REFERENCE_STEP,
              Tags.MODE,
              Tags.NO_MATCH,
              Tags.NO_MATCH_STEP,
              Tags.NULL_KEY,
              Tags.MAX_NO_MATCHES,
              Tags.MULTIPLE,
              Tags.ORDER_BY,
              Tags.FALL_BACK_TO_EARLIEST,
              Tags.BATCH_SIZE,
              Tags.QUERY_TIMEOUT,
              Tags.RETRIES,
              Tags.CACHE_SIZE_MB,
              Tags.EXPIRE_AFTER,
              Tags.MISS_CACHE,
              Tags.PRELOAD_QUERY,
              Tags.PRELOAD_FILE,
              Tags.MEMORY_LIMIT_MB,
              Tags.CACHE_NAME,
              Tags.CACHE_SCOPE,
              Tags.MAX_AGE,
              Tags.RELOAD,
              Tags.CACHE_FILE,
              Tags.PASSPHRASE,
              Tags.REFRESH,
              Tags.VERSION_QUERY,
              Tags.MODIFIED_COLUMN,
              Tags.ROW_ID,
              Tags.OVERLAP,
              Tags.CHANGED_SINCE,
              Tags.SEQUENCE_COLUMN,
              Tags.SEQUENCE,
              Tags.INSERTED_FIELD,
              Tags.STATISTICS_STEP,
              Tags.STATISTICS_VARIABLES),
          List.of(Tags.KEYS, Tags.RETURNS, Tags.INSERT_VALUES));

  public static final Form WRITER =
      new Form(
          List.of(
              Tags.CACHE_NAME,
              Tags.CACHE_SCOPE,
              Tags.MAX_AGE,
              Tags.CACHE_FILE,
              Tags.PASSPHRASE,
              Tags.MEMORY_LIMIT_MB,
              Tags.WRITE_MODE,
              Tags.DELETE_FIELD),
          List.of(Tags.WRITER_KEYS, Tags.WRITER_COLUMNS));

  public static final Form READER =
      new Form(
          List.of(
              Tags.CACHE_NAME,
              Tags.CACHE_SCOPE,
              Tags.CACHE_FILE,
              Tags.PASSPHRASE,
              Tags.MEMORY_LIMIT_MB),
          List.of(Tags.READER_COLUMNS));

  private final List<Setting> settings;
  private final List<SettingList> lists;

  private Form(List<Setting> settings, List<SettingList> lists) {
    this.settings = settings;
    this.lists = lists;
  }

  public List<Setting> settings() {
    return settings;
  }

  public List<SettingList> lists() {
    return lists;
  }
}
