package org.cachedlookup.injection;

import java.util.List;
import ${injection.package}.Injection;
import ${injection.package}.InjectionDeep;

/** What metadata injection can set in a writer. {@code InjectionBeans} fills and reads it. */
public final class WriterInjection {
  @Injection(name = "CACHE_NAME") public String cacheName;
  @Injection(name = "CACHE_SCOPE") public String cacheScope;
  @Injection(name = "MAX_AGE") public String maxAge;
  @Injection(name = "CACHE_FILE") public String cacheFile;
  @Injection(name = "PASSPHRASE") public String passphrase;
  @Injection(name = "MEMORY_LIMIT_MB") public String memoryLimitMb;
  @Injection(name = "WRITE_MODE") public String writeMode;
  @Injection(name = "DELETE_FIELD") public String deleteField;

  @InjectionDeep public List<Key> keys;
  @InjectionDeep public List<Column> columns;

  public static final class Key {
    @Injection(name = "KEY_FIELD", group = "KEYS") public String field;
    @Injection(name = "KEY_COMPARE", group = "KEYS") public String compare;
  }

  public static final class Column {
    @Injection(name = "COLUMN_FIELD", group = "COLUMNS") public String field;
    @Injection(name = "COLUMN_NAME", group = "COLUMNS") public String name;
  }
}
