package org.cachedlookup.injection;

import java.util.List;
import ${injection.package}.Injection;
import ${injection.package}.InjectionDeep;

/** What metadata injection can set in a reader. {@code InjectionBeans} fills and reads it. */
public final class ReaderInjection {
  @Injection(name = "CACHE_NAME") public String cacheName;
  @Injection(name = "CACHE_SCOPE") public String cacheScope;
  @Injection(name = "CACHE_FILE") public String cacheFile;
  @Injection(name = "PASSPHRASE") public String passphrase;
  @Injection(name = "MEMORY_LIMIT_MB") public String memoryLimitMb;

  @InjectionDeep public List<Return> returns;

  public static final class Return {
    @Injection(name = "RETURN_COLUMN", group = "RETURNS") public String column;
    @Injection(name = "RETURN_NAME", group = "RETURNS") public String name;
    @Injection(name = "RETURN_TYPE", group = "RETURNS") public String type;
  }
}
