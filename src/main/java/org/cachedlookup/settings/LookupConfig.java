package org.cachedlookup.settings;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The settings of a lookup, resolved and checked against each other. */
public final class LookupConfig {
  /** The settings on which all lookups that name one cache must agree. */
  public static final List<Setting> DEFINING =
      List.of(
          Tags.CONNECTION,
          Tags.SCHEMA,
          Tags.TABLE,
          Tags.QUERY,
          Tags.MODE,
          Tags.CACHE_SCOPE,
          Tags.MAX_AGE,
          Tags.CACHE_SIZE_MB,
          Tags.EXPIRE_AFTER,
          Tags.MISS_CACHE,
          Tags.CACHE_FILE,
          Tags.REFRESH,
          Tags.VERSION_QUERY,
          Tags.MODIFIED_COLUMN,
          Tags.ROW_ID,
          Tags.OVERLAP);

  public final Source source;

  /** Null unless the source is a database. */
  public final @Nullable DatabaseConfig database;

  public final String referenceStep;
  public final Mode mode;
  public final List<KeyConfig> keys;
  public final List<ReturnConfig> returns;
  public final NoMatchConfig noMatch;
  public final Multiple multiple;
  public final List<OrderTerm> order;
  public final boolean fallBackToEarliest;
  public final PartialConfig partial;
  public final CacheConfig cache;
  public final Duration maxAge;
  public final boolean reload;

  /** In bytes; zero for the automatic limit. */
  public final long memoryLimit;

  public final RefreshConfig refresh;

  /** Null unless {@code no_match} is {@code insert}. */
  public final @Nullable InsertConfig insert;

  public final boolean hasStatisticsHop;
  public final String statisticsVariables;

  /** The cache's definition as written, by tag. */
  public final Map<String, String> definition = new LinkedHashMap<>();

  public LookupConfig(SettingsReader in) {
    source = in.word(Tags.SOURCE, Source.values(), Source.DATABASE);
    boolean loads = source == Source.DATABASE;
    database = loads ? new DatabaseConfig(in) : null;
    referenceStep =
        source == Source.STREAM
            ? in.required(Tags.REFERENCE_STEP, "source.needsReferenceStep")
            : "";
    mode = loads ? in.word(Tags.MODE, Mode.values(), Mode.FULL) : Mode.FULL;
    keys = in.items(Tags.KEYS, KeyConfig::ofLookup);
    if (keys.isEmpty()) {
      in.rejectEmpty(Tags.KEYS, "key.needsOne");
    }
    returns = in.items(Tags.RETURNS, ReturnConfig::new);
    noMatch = new NoMatchConfig(in);
    multiple = in.word(Tags.MULTIPLE, Multiple.values(), Multiple.FAIL);
    order = multiple == Multiple.FAIL ? List.of() : OrderTerm.read(in);
    if (loads && picksOne() && order.isEmpty()) {
      in.reject(Tags.ORDER_BY, "multiple.needsOrder", multiple.word());
    }
    fallBackToEarliest =
        keys.stream().anyMatch(key -> key.condition.isStart())
            && in.flag(Tags.FALL_BACK_TO_EARLIEST);
    partial = new PartialConfig(in, mode);
    cache = readCache(in);
    maxAge = loads ? cache.readMaxAge(in) : Duration.ZERO;
    reload = loads && cache.isConnection() && in.flag(Tags.RELOAD);
    memoryLimit = mode == Mode.FULL ? in.megabytes(Tags.MEMORY_LIMIT_MB) : 0;
    refresh = new RefreshConfig(in, loads && !cache.file.isEmpty(), keys);
    insert = noMatch.action == NoMatch.INSERT ? readInsert(in) : null;
    hasStatisticsHop = !in.text(Tags.STATISTICS_STEP).isEmpty();
    statisticsVariables = in.text(Tags.STATISTICS_VARIABLES);
    for (Setting setting : DEFINING) {
      definition.put(setting.tag(), in.wasRead(setting) ? asWritten(in, setting) : "");
    }
  }

  public boolean picksOne() {
    return multiple == Multiple.FIRST || multiple == Multiple.LAST;
  }

  /**
   * The positions among {@code names} of the columns that this lookup reads, in their own order.
   */
  public List<Integer> neededColumns(List<String> names) {
    Set<Integer> needed = new TreeSet<>();
    keys.forEach(
        key -> needed.add(key.place.find(Tags.COLUMN, key.column, names, "column.missing")));
    returns.forEach(
        each -> needed.add(each.place.find(Tags.COLUMN, each.column, names, "column.missing")));
    order.forEach(
        term -> needed.add(Place.STEP.find(Tags.ORDER_BY, term.column, names, "column.missing")));
    return List.copyOf(needed);
  }

  private CacheConfig readCache(SettingsReader in) {
    if (source == Source.CACHE) {
      return CacheConfig.required(in, Scope.TRANSFORMATION);
    }
    return source == Source.STREAM || mode == Mode.NONE
        ? CacheConfig.PRIVATE
        : new CacheConfig(in, Scope.TRANSFORMATION, mode == Mode.FULL);
  }

  private InsertConfig readInsert(SettingsReader in) {
    if (database == null || !database.query.isEmpty()) {
      in.reject(Tags.NO_MATCH, "insert.needsTable");
    } else if (keys.stream().noneMatch(key -> key.condition == Condition.EQUAL)) {
      in.reject(Tags.NO_MATCH, "insert.needsEqualityKey");
    }
    return new InsertConfig(in);
  }

  /**
   * A default that is spelt out, the case of a word and the kind of line end are no differences.
   */
  private static String asWritten(SettingsReader in, Setting setting) {
    String text = in.written(setting).replace("\r\n", "\n");
    if (text.isEmpty()) {
      text = setting == Tags.CACHE_SCOPE ? Scope.TRANSFORMATION.word() : setting.defaultValue();
    } else if (setting == Tags.CACHE_FILE) {
      text = CacheConfig.withoutLogin(text);
    }
    return setting.style() == Setting.Style.TEXT ? text : text.toLowerCase(Locale.ROOT);
  }
}
