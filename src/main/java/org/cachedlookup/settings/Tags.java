package org.cachedlookup.settings;

import static org.cachedlookup.settings.Setting.flag;
import static org.cachedlookup.settings.Setting.secret;
import static org.cachedlookup.settings.Setting.text;
import static org.cachedlookup.settings.Setting.word;

import java.util.List;

/**
 * Every stored tag. Users' files hold these names, so they never change. Hop's importer rewrites
 * tags such as {@code target_step} and {@code info_step}, which is why none is called so.
 */
public final class Tags {
  public static final Setting SOURCE = word("source", "database", Source.values());
  public static final Setting CONNECTION = text("connection");
  public static final Setting SCHEMA = text("schema");
  public static final Setting TABLE = text("table");
  public static final Setting QUERY = text("query");
  public static final Setting REFERENCE_STEP = text("reference_step");
  public static final Setting MODE = word("mode", "full", Mode.values());

  /** Defaults to {@code redirect} when a no-match step is set, else to {@code fail}. */
  public static final Setting NO_MATCH = word("no_match", "", NoMatch.values());

  public static final Setting NO_MATCH_STEP = text("no_match_step");

  /** Defaults to {@link #NO_MATCH}, and to {@code fail} under {@code insert}. */
  public static final Setting NULL_KEY = word("null_key", "", NoMatch.forNullKeys());

  /** A count, or a percentage of the rows such as {@code 5%}. */
  public static final Setting MAX_NO_MATCHES = text("max_no_matches");

  public static final Setting MULTIPLE = word("multiple", "fail", Multiple.values());
  public static final Setting ORDER_BY = text("order_by");

  /** A date before a member's first version gets that version. */
  public static final Setting FALL_BACK_TO_EARLIEST = flag("fall_back_to_earliest");

  public static final Setting BATCH_SIZE = text("batch_size", "5000");
  public static final Setting QUERY_TIMEOUT = text("query_timeout");
  public static final Setting RETRIES = text("retries", "6");

  /** The bound of a partial cache. */
  public static final Setting CACHE_SIZE_MB = text("cache_size_mb", "64");

  public static final Setting EXPIRE_AFTER = text("expire_after");
  public static final Setting MISS_CACHE = flag("miss_cache");
  public static final Setting PRELOAD_QUERY = text("preload_query");
  public static final Setting PRELOAD_FILE = text("preload_file");

  /** The heap that a full cache may take before it moves to a temporary file. */
  public static final Setting MEMORY_LIMIT_MB = text("memory_limit_mb");

  public static final Setting CACHE_NAME = text("cache_name");

  /** Defaults to {@code transformation} for a lookup's load and to {@code job} for a writer. */
  public static final Setting CACHE_SCOPE = word("cache_scope", "", Scope.values());

  /** Of a named cache in memory, and of the file under {@code refresh} = {@code max_age}. */
  public static final Setting MAX_AGE = text("max_age");

  public static final Setting RELOAD = flag("reload");
  public static final Setting CACHE_FILE = text("cache_file");
  public static final Setting PASSPHRASE = secret("passphrase");
  public static final Setting REFRESH = word("refresh", "always", Refresh.values());
  public static final Setting VERSION_QUERY = text("version_query");
  public static final Setting MODIFIED_COLUMN = text("modified_column");

  /** Columns, separated by commas. Defaults to the equality keys. */
  public static final Setting ROW_ID = text("row_id");

  public static final Setting OVERLAP = text("overlap");

  /** Overrides the file's high-water mark. */
  public static final Setting CHANGED_SINCE = text("changed_since");

  /** The surrogate key column that {@link #SEQUENCE} fills. An identity column needs neither. */
  public static final Setting SEQUENCE_COLUMN = text("sequence_column");

  public static final Setting SEQUENCE = text("sequence");
  public static final Setting INSERTED_FIELD = text("inserted_field");
  public static final Setting STATISTICS_STEP = text("statistics_step");

  /** The prefix of the variables that carry the statistics. */
  public static final Setting STATISTICS_VARIABLES = text("statistics_variables");

  public static final Setting WRITE_MODE = word("write_mode", "replace", WriteMode.values());
  public static final Setting DELETE_FIELD = text("delete_field");

  // The tags inside list items.
  public static final Setting FIELD = text("field");

  /** The upper end of BETWEEN. */
  public static final Setting FIELD2 = text("field2");

  public static final Setting COLUMN = text("column");
  public static final Setting CONDITION = word("condition", "=", Condition.values());
  public static final Setting COMPARE = word("compare", "collation", TextOption.values());
  public static final Setting DATE_ONLY = flag("date_only");
  public static final Setting NULL_MATCHES = flag("null_matches");
  public static final Setting NULL_IS_OPEN = flag("null_is_open");
  public static final Setting NAME = text("name");
  public static final Setting TYPE = word("type", "", FieldType.cacheable());
  public static final Setting DEFAULT = text("default");
  public static final Setting NULL_KEY_DEFAULT = text("null_key_default");
  public static final Setting OVERWRITE = flag("overwrite");
  public static final Setting VALUE = text("value");

  public static final SettingList KEYS =
      new SettingList(
          "keys",
          "key",
          List.of(
              FIELD, COLUMN, CONDITION, FIELD2, COMPARE, DATE_ONLY, NULL_MATCHES, NULL_IS_OPEN));

  public static final SettingList RETURNS =
      new SettingList(
          "returns", "return", List.of(COLUMN, NAME, TYPE, DEFAULT, NULL_KEY_DEFAULT, OVERWRITE));

  /** The further columns of an inserted member, each from a field or a constant. */
  public static final SettingList INSERT_VALUES =
      new SettingList("insert_values", "insert_value", List.of(COLUMN, FIELD, VALUE));

  /** The writer's key: it is indexed in the file, and identifies a row in a merge. */
  public static final SettingList WRITER_KEYS =
      new SettingList("keys", "key", List.of(FIELD, COMPARE));

  /** The fields that the writer caches; all of them when the list is empty. */
  public static final SettingList WRITER_COLUMNS =
      new SettingList("columns", "column", List.of(FIELD, NAME));

  /** The columns that the reader emits; all of them when the list is empty. */
  public static final SettingList READER_COLUMNS =
      new SettingList("returns", "return", List.of(COLUMN, NAME, TYPE));

  private Tags() {}
}
