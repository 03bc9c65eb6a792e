package org.cachedlookup.match;

import static java.util.stream.Collectors.joining;
import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.row;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertTrue;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cachedlookup.settings.DatabaseConfig;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.source.Session;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.cachedlookup.value.Alphabet;
import org.cachedlookup.value.TextRule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Proves the tested list: inside its alphabet, each rule makes equal just what the server does. */
@RunWith(Parameterized.class)
public class TestedCollationsTest {
  @Parameterized.Parameter public TestDatabase.Product product;

  @Parameterized.Parameter(1)
  public String collation;

  @Parameterized.Parameters(name = "{0} {1}")
  public static List<Object[]> collations() {
    List<Object[]> all = new ArrayList<>();
    for (String name :
        List.of(
            "utf8mb4_general_ci",
            "utf8mb3_general_ci",
            "utf8mb4_unicode_ci",
            "utf8mb3_unicode_ci",
            "utf8mb4_unicode_520_ci",
            "utf8mb3_unicode_520_ci",
            "latin1_swedish_ci",
            "ascii_general_ci",
            "utf8mb4_bin",
            "latin1_bin")) {
      all.add(row(TestDatabase.Product.MARIADB, name));
      all.add(row(TestDatabase.Product.MYSQL, name));
    }
    all.add(row(TestDatabase.Product.MARIADB, "utf8mb4_uca1400_ai_ci"));
    all.add(row(TestDatabase.Product.MARIADB, "utf8mb3_uca1400_ai_ci"));
    all.add(row(TestDatabase.Product.MARIADB, "utf8mb4_nopad_bin"));
    all.add(row(TestDatabase.Product.MYSQL, "utf8mb4_0900_ai_ci"));
    all.add(row(TestDatabase.Product.MYSQL, "utf8mb4_0900_bin"));
    all.add(row(TestDatabase.Product.SQLITE, "nocase"));
    all.add(row(TestDatabase.Product.SQLITE, "rtrim"));
    return all;
  }

  @Test
  public void textsOfUpToTwoCharactersFallIntoTheServersClasses() throws SQLException {
    try (TestDatabase database = TestDatabase.open(product)) {
      database.execute("create table letters (k varchar(1) collate " + collation + ")");
      TextRule rule = ruleOf(database);
      assertNotEquals(Alphabet.NONE, rule.alphabet());
      Alphabet alphabet = rule.alphabet() == Alphabet.ALL ? Alphabet.ASCII : rule.alphabet();
      String letters =
          IntStream.range(0, 0x200)
              .mapToObj(Character::toString)
              .filter(alphabet::contains)
              .map(
                  letter ->
                      product == TestDatabase.Product.SQLITE
                          ? letter
                          : letter.replace("\\", "\\\\"))
              .map(letter -> "('" + letter.replace("'", "''") + "')")
              .collect(joining(", "));
      database.execute(
          "insert into letters values (''), " + letters,
          "create table ref (k varchar(2) collate " + collation + ")",
          "insert into ref select concat(a.k, b.k) from letters a, letters b");
      Map<String, String> classOfFold = new HashMap<>();
      Map<String, String> foldOfClass = new HashMap<>();
      for (String line : database.select("select dense_rank() over (order by k), k from ref")) {
        String rank = line.substring(0, line.indexOf('|'));
        String fold = rule.fold(line.substring(rank.length() + 1));
        assertEquals(line, classOfFold.computeIfAbsent(fold, unused -> rank), rank);
        assertEquals(line, foldOfClass.computeIfAbsent(rank, unused -> fold), fold);
      }
      assertTrue(foldOfClass.size() > 4000);
    }
  }

  private static TextRule ruleOf(TestDatabase database) {
    DatabaseConfig config =
        SettingsReader.forRun(
            bare("full").set(Tags.TABLE, "letters"), text -> text, DatabaseConfig::new);
    try (Session session =
        new Session(
            config, new TestRun(database).reader("unused", new Settings()), new Counters())) {
      Catalog catalog = new Catalog(session);
      return catalog.withCollations(catalog.describe(), cell -> true).get(0).collation();
    }
  }
}
