package org.cachedlookup.testing;

import static org.junit.Assert.assertTrue;

import java.util.Arrays;
import java.util.List;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;

/** Short ways to write settings and rows. */
public final class Lookups {
  public static final List<String> MODES = List.of("full", "partial", "none");

  private Lookups() {}

  /** Looks field {@code k} up in column {@code k} of the table {@code ref}, and keeps {@code v}. */
  public static Settings simple(String mode) {
    return bare(mode).add(Tags.KEYS, key("k", "=", "k")).add(Tags.RETURNS, returned("v"));
  }

  /** As {@link #simple}, without keys and returned columns. */
  public static Settings bare(String mode) {
    return new Settings()
        .set(Tags.CONNECTION, "db")
        .set(Tags.TABLE, "ref")
        .set(Tags.MODE, mode)
        .set(Tags.NO_MATCH, "keep");
  }

  public static Settings key(String column, String condition, String field) {
    return new Settings()
        .set(Tags.COLUMN, column)
        .set(Tags.CONDITION, condition)
        .set(Tags.FIELD, field);
  }

  public static Settings returned(String column) {
    return new Settings().set(Tags.COLUMN, column);
  }

  /** The values of {@code v} that a simple lookup gives for some keys. */
  public static List<Object> lookUp(
      HostDatabase database, Settings settings, String keyType, Object... keys) {
    return new TestRun(database).lookup("lookup", settings).keys(keyType, keys).run().column(1);
  }

  public static Object[] row(Object... values) {
    return values;
  }

  public static List<Object[]> rows(Object[]... rows) {
    return Arrays.asList(rows);
  }

  public static List<Object> values(Object... values) {
    return Arrays.asList(values);
  }

  public static void assertContains(String expected, String actual) {
    assertTrue("Expected <" + expected + "> in <" + actual + ">", actual.contains(expected));
  }
}
