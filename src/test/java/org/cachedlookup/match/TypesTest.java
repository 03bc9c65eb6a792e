package org.cachedlookup.match;

import static org.cachedlookup.testing.Lookups.MODES;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.simple;
import static org.cachedlookup.testing.Lookups.values;
import static org.cachedlookup.testing.TestDatabase.Product.H2;
import static org.cachedlookup.testing.TestDatabase.Product.MARIADB;
import static org.cachedlookup.testing.TestDatabase.Product.MYSQL;
import static org.cachedlookup.testing.TestDatabase.Product.POSTGRESQL;
import static org.cachedlookup.testing.TestDatabase.Product.SQLITE;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assume.assumeTrue;

import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.cachedlookup.value.Conversion;
import org.junit.After;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/**
 * Each SQL type as a key and as a returned value, in a zone with summer time and a Turkish locale.
 */
@RunWith(Parameterized.class)
public class TypesTest {
  private static final String GUID = "123e4567-e89b-12d3-a456-426614174000";

  @Parameterized.Parameter public TestDatabase.Product product;

  private final TimeZone zone = TimeZone.getDefault();
  private final Locale locale = Locale.getDefault();
  private TestDatabase database;

  @Parameterized.Parameters(name = "{0}")
  public static Object[] products() {
    return TestDatabase.Product.values();
  }

  @Before
  public void open() throws SQLException {
    database = TestDatabase.open(product);
    TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
  }

  @After
  public void close() throws SQLException {
    TimeZone.setDefault(zone);
    Locale.setDefault(locale);
    if (database != null) {
      database.close();
    }
  }

  private boolean on(TestDatabase.Product... products) {
    return List.of(products).contains(product);
  }

  /** A table whose {@code v} counts its keys from 1. */
  private void table(String type, String... literals) {
    database.execute("drop table if exists ref", "create table ref (k " + type + ", v int)");
    for (int i = 0; i < literals.length; i++) {
      database.execute("insert into ref values (" + literals[i] + ", " + (i + 1) + ")");
    }
  }

  private void assertFinds(
      UnaryOperator<Settings> change, String fieldType, List<Object> keys, List<Object> expected) {
    for (String mode : MODES) {
      assertEquals(
          mode, expected, lookUp(database, change.apply(simple(mode)), fieldType, keys.toArray()));
    }
  }

  private void assertFinds(String fieldType, List<Object> keys, Object... expected) {
    assertFinds(settings -> settings, fieldType, keys, values(expected));
  }

  /** Asks often enough for drivers to switch to their binary protocols. */
  private void assertReturns(String asType, Object expected) {
    for (String mode : MODES) {
      Settings settings =
          bare(mode)
              .set(Tags.BATCH_SIZE, "1")
              .add(Tags.KEYS, key("v", "=", "k"))
              .add(Tags.RETURNS, returned("k").set(Tags.NAME, "out").set(Tags.TYPE, asType));
      Object[] keys = LongStream.range(0, 15).map(i -> 1 - i % 2).boxed().toArray();
      assertArrayEquals(
          mode,
          new Object[] {expected},
          new Object[] {lookUp(database, settings, "Integer", keys).get(14)});
    }
  }

  private static UnaryOperator<Settings> withKey(Settings key) {
    return settings -> settings.setItems(Tags.KEYS, List.of(key));
  }

  @Test
  public void integersTakeOnlyWholeNumbers() {
    table("bigint", "1", "2", "9223372036854775807", "-9223372036854775807");
    assertFinds("Number", values(1.0, 1.6, Double.NaN, 1e30, -0.0), 1L, null, null, null, null);
    assertFinds(
        "String",
        values(" 2 ", "2.0", "+1", "9223372036854775807", "9223372036854775808"),
        2L,
        2L,
        1L,
        3L,
        null);
    assertFinds("Boolean", values(true, false), 1L, null);
    assertFinds(
        withKey(key("k", ">", "k"))
                .andThen(s -> s.set(Tags.MULTIPLE, "first").set(Tags.ORDER_BY, "k"))
            ::apply,
        "Number",
        values(1.6, 2.0, 1e30, -1e30),
        values(2L, 3L, null, 4L));
    assertReturns("", 1L);
    assertReturns("String", "1");
    assertReturns("Number", 1.0);
  }

  @Test
  public void textThatDoesNotParseFailsItsOwnRowAndNamesTheValue() {
    table("int", "1");
    for (String mode : MODES) {
      TestCopy lookup =
          new TestRun(database)
              .lookup("lookup", simple(mode))
              .keys("String", "1", "1,5", "1e999999999", "1")
              .withErrorHop()
              .run();
      assertEquals(values(1L, 1L), lookup.column(1));
      assertContains("\"1,5\" is not a number", lookup.errors.get(0).getMessage());
      assertEquals(2, lookup.figure(Figure.ERRORS));
    }
  }

  @Test
  public void decimalsCompareByValueAndKeepTheirDigits() {
    table("decimal(8,2)", "2.50", "100");
    assertFinds(
        "BigNumber",
        values(new BigDecimal("2.5"), new BigDecimal("1E+2"), new BigDecimal("2.501")),
        1L,
        2L,
        null);
    assertFinds("Number", values(2.5, 100.0), 1L, 2L);
    assumeTrue("SQLite keeps decimals as doubles", product != SQLITE);
    assertReturns("", 2.5);
    table("decimal(50,10)", "1234567890123456789012345678901234567890.0123456789");
    assertFinds(
        "String",
        values(
            "1234567890123456789012345678901234567890.0123456789",
            "1234567890123456789012345678901234567890.0123456788"),
        1L,
        null);
    assertReturns("", new BigDecimal("1234567890123456789012345678901234567890.0123456789"));
  }

  @Test
  public void decimalsWithoutAFractionAreIntegers() {
    assumeTrue("SQLite keeps no size", product != SQLITE);
    table("decimal(18,0)", "999999999999999999", "2");
    assertFinds("String", values("999999999999999999", "2.0", "2.4"), 1L, 2L, null);
    assertReturns("", 999999999999999999L);
  }

  @Test
  public void floatsAreTheNumbersTheyPrintAs() {
    table(on(MARIADB, MYSQL) ? "float" : "real", "0.1", "0");
    assertFinds("Number", values(0.1, -0.0, 0.2), 1L, 2L, null);
    assertReturns("", 0.1);
    table("double precision", "0.1");
    assertFinds(
        "BigNumber",
        values(new BigDecimal("0.10"), new BigDecimal("0.10000000000000000001")),
        1L,
        null);
  }

  @Test
  public void numbersAndDatesMatchTextWhateverTheLocale() {
    table("varchar(30)", "'1234.5'", "'2024-03-01'", "'7'");
    assertFinds("Number", values(1234.5, 7.0), 1L, 3L);
    assertFinds("BigNumber", values(new BigDecimal("7.00")), 3L);
    assertFinds("Date", values(java.sql.Date.valueOf("2024-03-01")), 2L);
  }

  @Test
  public void datesTakeATimestampOnlyAtMidnightUnlessDateOnly() {
    table("date", "'2024-03-01'", "'0001-01-01'");
    List<Object> keys =
        values(
            Timestamp.valueOf("2024-03-01 00:00:00"),
            Timestamp.valueOf("2024-03-01 10:00:00"),
            Timestamp.valueOf("0001-01-01 00:00:00"));
    assertFinds("Timestamp", keys, 1L, null, 2L);
    assertFinds(
        withKey(key("k", "=", "k").set(Tags.DATE_ONLY, "Y")),
        "Timestamp",
        keys,
        values(1L, 1L, 2L));
    assertFinds("String", values("2024/03/01", "20240301", "2024-3-1 00:00"), 1L, 1L, 1L);
    assertReturns("", new Date(Timestamp.valueOf("2024-03-01 00:00:00").getTime()));
  }

  @Test
  public void timestampsKeepTheirFractionAndTheHourThatClocksSkip() {
    table(
        on(MARIADB, MYSQL) ? "datetime(6)" : "timestamp(6)",
        "'2024-01-01 10:00:00.123456'",
        "'2024-03-31 02:30:00'",
        "'2024-03-31 03:30:00'");
    assertFinds("String", values("2024-03-31 02:30:00", "2024-03-31T03:30:00"), 2L, 3L);
    assertFinds(
        "Timestamp",
        values(
            Timestamp.valueOf("2024-01-01 10:00:00.123456"),
            Timestamp.valueOf("2024-01-01 10:00:00.1234561"),
            Timestamp.valueOf("2024-03-31 03:30:00")),
        1L,
        null,
        3L);
    assertFinds(
        withKey(key("k", "=", "k").set(Tags.DATE_ONLY, "Y")),
        "String",
        values("2024-01-01 23:00:00", "2024-01-02"),
        values(1L, null));
    assertReturns("", Timestamp.valueOf("2024-01-01 10:00:00.123456"));
  }

  @Test
  public void timestampsWithAZoneAreInstants() {
    assumeTrue("It has no such type", on(H2, POSTGRESQL));
    table(
        "timestamp(6) with time zone",
        "'2024-10-27 00:30:00+00'",
        "'2024-10-27 01:30:00+00'",
        "'2024-06-01 22:30:00+00'");
    assertFinds(
        "Date",
        values(
            Date.from(Instant.parse("2024-10-27T00:30:00Z")),
            Date.from(Instant.parse("2024-10-27T01:30:00Z"))),
        1L,
        2L);
    assertFinds("String", values("2024-10-27 02:30:00+02:00"), 1L);
    assertFinds(
        withKey(key("k", "=", "k").set(Tags.DATE_ONLY, "Y")),
        "String",
        values("2024-06-01", "2024-06-02"),
        values(null, 3L));
    assertReturns("", Timestamp.from(Instant.parse("2024-10-27T00:30:00Z")));
  }

  @Test
  public void timesOfDay() {
    table("time", "'08:30:00'");
    assertFinds("String", values("08:30:00", "09:30:00"), 1L, null);
    assertReturns("String", "08:30:00");
  }

  @Test
  public void booleans() {
    table("boolean", "true", "false");
    assertFinds("Boolean", values(false, true), 2L, 1L);
    assertFinds("Integer", values(1L, 0L, 2L), 1L, 2L, null);
    assertReturns("", true);
  }

  @Test
  public void binaryValues() {
    table(
        on(POSTGRESQL) ? "bytea" : "varbinary(9)",
        on(POSTGRESQL) ? "'\\x00ff5c22'" : "x'00ff5c22'");
    assertFinds("Binary", values(new byte[] {0, -1, 92, 34}, new byte[] {0, -1}), 1L, null);
    assertReturns("", new byte[] {0, -1, 92, 34});
  }

  @Test
  public void uuids() {
    assumeTrue("It has no such type", on(H2, POSTGRESQL, MARIADB));
    table("uuid", "'" + GUID + "'");
    assertFinds(
        "String",
        values(GUID.toUpperCase(Locale.ROOT), GUID.replace("-", ""), GUID.replace('1', '2')),
        1L,
        1L,
        null);
    assertReturns("", GUID);
  }

  @Test
  public void unsignedAndOtherTypesOfMySql() {
    assumeTrue("It has no such types", on(MARIADB, MYSQL));
    table("bigint unsigned", "18446744073709551615", "1");
    assertFinds(
        "String",
        values("18446744073709551615", "18446744073709551614", "1", "-1"),
        1L,
        null,
        2L,
        null);
    assertReturns("", new BigDecimal("18446744073709551615"));
    table("int unsigned", "4294967295");
    assertFinds("Integer", values(4294967295L, -1L), 1L, null);
    table("tinyint(1)", "2", "1");
    assertFinds("Integer", values(2L, 1L), 1L, 2L);
    table("enum('red','green')", "'green'");
    assertFinds("String", values("GREEN", "blue", "2"), 1L, null, null);
    table("year", "2024");
    assertFinds("Integer", values(2024L, 24L), 1L, null);
    table("bit(8)", "200");
    assertFinds("Integer", values(200L, 1L), 1L, null);
  }

  @Test
  public void typesThatOnlyPostgreSqlCanCompare() {
    assumeTrue("It has no such types", on(POSTGRESQL));
    database.execute("create type \"Colour\" as enum ('red', 'green')");
    table("\"Colour\"", "'green'");
    for (String mode : MODES) {
      TestCopy lookup =
          new TestRun(database)
              .lookup("lookup", simple(mode))
              .keys("String", "green", "mauve", "red", "green")
              .withErrorHop()
              .run();
      assertEquals(values(1L, null, 1L), lookup.column(1));
      assertContains("k=\"mauve\"", lookup.errors.get(0).getMessage());
    }
    table("inet", "'10.0.0.1'");
    assertFinds("String", values("10.0.0.1/32", "10.0.0.1", "10.0.0.2"), 1L, 1L, null);
    assertReturns("Internet Address", Conversion.toField(FieldType.INTERNET_ADDRESS, "10.0.0.1"));
    table("int[]", "'{1,2}'");
    assertFinds("String", values("{1, 2}"), 1L);
    assertReturns("", "{1,2}");
    table("money", "12.5");
    assertFinds("Number", values(12.5), 1L);
    table("timestamp", "'infinity'");
    assertFinds(withKey(key("k", ">", "k")), "String", values("9999-12-31"), values(1L));
    assertReturns("Date", new Date(9223372036825200000L));
  }

  @Test
  public void aCharacterThatNoColumnHoldsIsANoMatch() {
    table("varchar(9)", "'a?'", "'a'");
    assertFinds("String", values("a\uD800", "a\0b", "a"), null, null, 2L);
  }

  @Test
  public void aStatedRuleHoldsInEveryMode() {
    table("varchar(20)", "'Iris'", "'Málaga'", "'pad  '", "'ЖУК'");
    List<Object> keys =
        values("Iris", "iRIS", "Malaga", "MÁLAGA", "malaga ", "pad", "pad  ", "жук");
    Map<String, List<Object>> expected =
        Map.of(
            "exact", values(1L, null, null, null, null, null, 3L, null),
            "ignore_case", values(1L, 1L, null, 2L, null, null, 3L, 4L),
            "Ignore accents", values(1L, null, 2L, null, null, null, 3L, null),
            "ignore_trailing_blanks", values(1L, null, null, null, null, 3L, 3L, null),
            "ignore_case, ignore_trailing_blanks", values(1L, 1L, null, 2L, null, 3L, 3L, 4L),
            "ignore_case,ignore_accents,ignore_trailing_blanks",
                values(1L, 1L, 2L, 2L, 2L, 3L, 3L, 4L));
    expected.forEach(
        (rule, found) ->
            assertFinds(
                withKey(key("k", "=", "k").set(Tags.COMPARE, rule)), "String", keys, found));
    assertFinds(
        withKey(key("k", "LIKE", "k").set(Tags.COMPARE, "ignore_case")),
        "String",
        values("m_la%", "%S", "x%"),
        values(2L, 1L, null));
  }

  @Test
  public void aKeyOfAnUnrelatedTypeIsRefused() {
    table("int", "1");
    assertContains(
        "cannot be compared",
        new TestRun(database).lookup("lookup", simple("full")).keys("Date", new Date()).failure());
  }

  @Test
  public void aDayWhoseMidnightTheClocksSkipIsFound() {
    TimeZone.setDefault(TimeZone.getTimeZone("America/Sao_Paulo"));
    table("date", "'2018-11-04'", "'2018-11-05'");
    Date startOfDay = Date.from(Instant.parse("2018-11-04T03:00:00Z"));
    assertReturns("Date", startOfDay);
    assertFinds(
        "Date", values(startOfDay, Date.from(Instant.parse("2018-11-05T03:00:00Z"))), 1L, null);
    assertFinds(withKey(key("k", "<", "k")), "Date", values(startOfDay), values((Object) null));
  }

  @Test
  public void ignoringCaseFindsAPaddedColumnAsItsDriverReturnsIt() throws SQLException {
    table("char(4)", "'AB'");
    String held = database.select("select k from ref").get(0).toLowerCase(Locale.ROOT);
    assertFinds(
        withKey(key("k", "=", "k").set(Tags.COMPARE, "ignore_case")),
        "String",
        values(held, held + " "),
        values(1L, null));
  }

  @Test
  public void aBooleanColumnTakesYesAndNo() {
    table("boolean", "true", "false");
    assertFinds("String", values("Y", "false", "1"), 1L, 2L, 1L);
  }

  @Test
  public void jsonComparesAsItsText() {
    assumeTrue("Elsewhere it is no text", on(MARIADB, MYSQL));
    table("json", "'\"a\"'", "'1'");
    assertFinds("String", values("a", "\"a\"", "\"A\"", "1"), null, 1L, null, 2L);
  }

  @Test
  public void aShortFloatIsTheDecimalThatItPrintsAs() {
    table("float(10)", "1.1");
    assertFinds("Number", values(1.1), 1L);
  }

  @Test
  public void anUnknownTypeInSqliteReadsDigitsAsNumbers() {
    assumeTrue("Only SQLite takes any type name", on(SQLITE));
    table("string", "'007'", "'a'");
    assertFinds("String", values("007", "7", "a", "A"), 1L, 1L, 2L, null);
  }
}
