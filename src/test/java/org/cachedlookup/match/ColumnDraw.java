package org.cachedlookup.match;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.value.Alphabet;

/** A type of column for the property test, with values that nearly or exactly equal each other. */
final class ColumnDraw {
  private static final String[] TEXTS = {
    "a",
    "A",
    "a ",
    " a",
    "á",
    "Á",
    "ab",
    "aB  ",
    "b",
    "B",
    "strasse",
    "straße",
    "STRASSE",
    "i",
    "I",
    "ı",
    "İ",
    "j",
    "ö",
    "o",
    "oe",
    "",
    " ",
    "?",
    "a%",
    "a_",
    "%",
    "a'b",
    "a\"b",
    "{a,b}",
    "NULL",
    "é",
    "e\u0301",
    "Ж",
    "ж",
    "漢",
    "😀",
    "😁",
    "a\t",
    "toolongtofit"
  };
  private static final String[] NUMBERS = {
    "0", "1", "1.0", "1.6", "2", "2.50", "2.51", "-1", "-0.5", "3", "127", "300", "70000", "0.1"
  };
  private static final String[] TIMES = {
    "2024-01-01 00:00:00", "2024-01-01 10:30:00", "2024-01-01 10:30:00.5",
        "2024-01-01 23:59:59.999999", "2024-01-02 00:00:00",
    "2024-01-02 00:00:00.000001", "1969-12-31 23:00:00", "1900-01-01 00:00:00",
        "9999-12-31 00:00:00", "2024-07-01 12:00:00"
  };

  /** What a column's values are drawn from. */
  enum Family {
    TEXT,
    NUMBER,
    TIME
  }

  final String sqlType;
  final Family family;
  private final List<String> pool;
  private final String fieldType;

  private ColumnDraw(String sqlType, Family family, Random random) {
    this.sqlType = sqlType;
    this.family = family;
    List<String> all =
        new ArrayList<>(
            List.of(family == Family.TEXT ? TEXTS : family == Family.NUMBER ? NUMBERS : TIMES));
    if (family == Family.TEXT && random.nextInt(3) == 0) {
      all.removeIf(text -> !Alphabet.LATIN.contains(text));
    }
    int start = random.nextInt(all.size());
    Collections.rotate(all, start);
    pool = all.subList(0, Math.min(all.size(), 4 + random.nextInt(12)));
    List<String> types =
        family == Family.TEXT
            ? List.of("String")
            : family == Family.NUMBER
                ? List.of("BigNumber", "Number", "String")
                : List.of("Timestamp", "String");
    fieldType = types.get(random.nextInt(types.size()));
  }

  static ColumnDraw draw(TestDatabase.Product product, Random random) {
    Family family =
        List.of(Family.TEXT, Family.TEXT, Family.NUMBER, Family.TIME).get(random.nextInt(4));
    List<String> types = typesOf(product, family);
    return new ColumnDraw(types.get(random.nextInt(types.size())), family, random);
  }

  private static List<String> typesOf(TestDatabase.Product product, Family family) {
    boolean mysql =
        product == TestDatabase.Product.MARIADB || product == TestDatabase.Product.MYSQL;
    if (family == Family.NUMBER) {
      return List.of("integer", "bigint", "decimal(12,2)", "decimal(30,4)", "double precision");
    } else if (family == Family.TIME) {
      return product == TestDatabase.Product.SQLITE
          ? List.of("timestamp")
          : List.of("date", mysql ? "datetime(6)" : "timestamp(6)");
    } else if (mysql) {
      return Stream.of(
              "utf8mb4_general_ci",
              "utf8mb4_bin",
              "utf8mb4_unicode_ci",
              "utf8mb4_turkish_ci",
              "utf8mb4_roman_ci",
              "utf8mb4_german2_ci",
              "latin1_swedish_ci",
              "utf8mb3_general_ci",
              product == TestDatabase.Product.MYSQL ? "utf8mb4_0900_ai_ci" : "utf8mb4_nopad_bin")
          .flatMap(
              collation ->
                  Stream.of("varchar(8) collate " + collation, "char(8) collate " + collation))
          .collect(toList());
    } else if (product == TestDatabase.Product.POSTGRESQL) {
      return List.of(
          "text",
          "varchar(8)",
          "char(8)",
          "citext",
          "text collate loose",
          "text collate \"en-x-icu\"",
          "text collate \"C\"");
    }
    return product == TestDatabase.Product.H2
        ? List.of("varchar(8)", "char(8)", "varchar_ignorecase(8)")
        : List.of("text", "text collate nocase", "text collate rtrim");
  }

  /** A value as text, or null. */
  String value(Random random) {
    return random.nextInt(12) == 0 ? null : pool.get(random.nextInt(pool.size()));
  }

  /** A literal to insert. SQLite would keep a fraction in an integer column, which we refuse. */
  String stored(Random random, TestDatabase.Product product) {
    String literal = literal(value(random), product);
    return sqlType.matches("integer|bigint") ? "round(" + literal + ")" : literal;
  }

  String fieldType() {
    return fieldType;
  }

  Object asField(String value) {
    if (value == null || fieldType.equals("String")) {
      return value;
    }
    return family == Family.TIME
        ? Timestamp.valueOf(value)
        : fieldType.equals("Number") ? (Object) Double.valueOf(value) : new BigDecimal(value);
  }

  /** As it would be typed into the database's console. */
  String literal(String value, TestDatabase.Product product) {
    if (value == null || family == Family.NUMBER) {
      return String.valueOf(value);
    }
    return (family == Family.TIME && product != TestDatabase.Product.SQLITE ? "timestamp '" : "'")
        + value.replace("'", "''")
        + "'";
  }
}
