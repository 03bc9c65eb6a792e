package org.cachedlookup.injection;

import java.util.List;
import ${injection.package}.Injection;
import ${injection.package}.InjectionDeep;

/** What metadata injection can set in a lookup. {@code InjectionBeans} fills and reads it. */
public final class LookupInjection {
  @Injection(name = "SOURCE") public String source;
  @Injection(name = "CONNECTION") public String connection;
  @Injection(name = "SCHEMA") public String schema;
  @Injection(name = "TABLE") public String table;
  @Injection(name = "QUERY") public String query;
  @Injection(name = "REFERENCE_STEP") public String referenceStep;
  @Injection(name = "MODE") public String mode;
  @Injection(name = "NO_MATCH") public String noMatch;
  @Injection(name = "NO_MATCH_STEP") public String noMatchStep;
  @Injection(name = "NULL_KEY") public String nullKey;
  @Injection(name = "MAX_NO_MATCHES") public String maxNoMatches;
  @Injection(name = "MULTIPLE") public String multiple;
  @Injection(name = "ORDER_BY") public String orderBy;
  @Injection(name = "FALL_BACK_TO_EARLIEST") public String fallBackToEarliest;
  @Injection(name = "BATCH_SIZE") public String batchSize;
  @Injection(name = "QUERY_TIMEOUT") public String queryTimeout;
  @Injection(name = "RETRIES") public String retries;
  @Injection(name = "CACHE_SIZE_MB") public String cacheSizeMb;
  @Injection(name = "EXPIRE_AFTER") public String expireAfter;
  @Injection(name = "MISS_CACHE") public String missCache;
  @Injection(name = "PRELOAD_QUERY") public String preloadQuery;
  @Injection(name = "PRELOAD_FILE") public String preloadFile;
  @Injection(name = "MEMORY_LIMIT_MB") public String memoryLimitMb;
  @Injection(name = "CACHE_NAME") public String cacheName;
  @Injection(name = "CACHE_SCOPE") public String cacheScope;
  @Injection(name = "MAX_AGE") public String maxAge;
  @Injection(name = "RELOAD") public String reload;
  @Injection(name = "CACHE_FILE") public String cacheFile;
  @Injection(name = "PASSPHRASE") public String passphrase;
  @Injection(name = "REFRESH") public String refresh;
  @Injection(name = "VERSION_QUERY") public String versionQuery;
  @Injection(name = "MODIFIED_COLUMN") public String modifiedColumn;
  @Injection(name = "ROW_ID") public String rowId;
  @Injection(name = "OVERLAP") public String overlap;
  @Injection(name = "CHANGED_SINCE") public String changedSince;
  @Injection(name = "SEQUENCE_COLUMN") public String sequenceColumn;
  @Injection(name = "SEQUENCE") public String sequence;
  @Injection(name = "INSERTED_FIELD") public String insertedField;
  @Injection(name = "STATISTICS_STEP") public String statisticsStep;
  @Injection(name = "STATISTICS_VARIABLES") public String statisticsVariables;

  @InjectionDeep public List<Key> keys;
  @InjectionDeep public List<Return> returns;
  @InjectionDeep public List<InsertValue> insertValues;

  public static final class Key {
    @Injection(name = "KEY_FIELD", group = "KEYS") public String field;
    @Injection(name = "KEY_COLUMN", group = "KEYS") public String column;
    @Injection(name = "KEY_CONDITION", group = "KEYS") public String condition;
    @Injection(name = "KEY_FIELD2", group = "KEYS") public String field2;
    @Injection(name = "KEY_COMPARE", group = "KEYS") public String compare;
    @Injection(name = "KEY_DATE_ONLY", group = "KEYS") public String dateOnly;
    @Injection(name = "KEY_NULL_MATCHES", group = "KEYS") public String nullMatches;
    @Injection(name = "KEY_NULL_IS_OPEN", group = "KEYS") public String nullIsOpen;
  }

  public static final class Return {
    @Injection(name = "RETURN_COLUMN", group = "RETURNS") public String column;
    @Injection(name = "RETURN_NAME", group = "RETURNS") public String name;
    @Injection(name = "RETURN_TYPE", group = "RETURNS") public String type;
    @Injection(name = "RETURN_DEFAULT", group = "RETURNS") public String defaultValue;
    @Injection(name = "RETURN_NULL_KEY_DEFAULT", group = "RETURNS") public String nullKeyDefault;
    @Injection(name = "RETURN_OVERWRITE", group = "RETURNS") public String overwrite;
  }

  public static final class InsertValue {
    @Injection(name = "INSERT_VALUE_COLUMN", group = "INSERT_VALUES") public String column;
    @Injection(name = "INSERT_VALUE_FIELD", group = "INSERT_VALUES") public String field;
    @Injection(name = "INSERT_VALUE_VALUE", group = "INSERT_VALUES") public String value;
  }
}
