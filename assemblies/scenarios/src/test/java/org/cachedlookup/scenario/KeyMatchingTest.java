package org.cachedlookup.scenario;

import static java.util.stream.Collectors.toList;
import static org.cachedlookup.harness.Lookups.column;
import static org.cachedlookup.harness.Lookups.key;
import static org.cachedlookup.harness.Rows.row;
import static org.junit.Assert.assertEquals;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.util.Date;
import java.util.List;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.Rows;
import org.cachedlookup.harness.TestDatabase;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;
import org.junit.runners.Parameterized.Parameters;

/** Keys on which lookups are known to disagree with their database, in each mode. */
@RunWith(Parameterized.class)
public class KeyMatchingTest extends Scenario {
  /** A table with the columns {@code k} and {@code v}, some keys, and the {@code v} for each. */
  private static final class Case {
    final String name;
    final TestDatabase.Kind kind;
    final Settings lookup =
        new Settings()
            .set(Tags.CONNECTION, Flow.CONNECTION)
            .set(Tags.NO_MATCH, "keep")
            .add(Tags.RETURNS, column("v"))
            .add(Tags.KEYS, key("k", "=", "k"));
    String columns;
    String content;
    Rows keys;

    /** Null where the run must fail. */
    List<Object> answers;

    Case(String name, TestDatabase.Kind kind, String keyType, String content) {
      this.name = name;
      this.kind = kind;
      this.columns = "k " + keyType + ", v varchar(9)";
      this.content = content;
    }

    Case asked(String type, Object... values) {
      keys = Rows.of("k " + type, values);
      return this;
    }

    Case gives(Object... values) {
      answers = row(values);
      return this;
    }

    Case where(Settings... conditions) {
      lookup.setItems(Tags.KEYS, List.of(conditions));
      return this;
    }

    Case firstBy(String order) {
      lookup.set(Tags.MULTIPLE, "first").set(Tags.ORDER_BY, order);
      return this;
    }

    Case orElse(String text) {
      lookup.setItems(
          Tags.RETURNS, List.of(column("v").set(Tags.TYPE, "String").set(Tags.DEFAULT, text)));
      return this;
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private static Case postgres(String name, String keyType, String content) {
    return new Case(name, TestDatabase.Kind.POSTGRESQL, keyType, content);
  }

  private static Case maria(String name, String collation, String content) {
    return new Case(
        name, TestDatabase.Kind.MARIADB, "varchar(20) collate utf8mb4_" + collation, content);
  }

  private static Date time(String text) {
    return new Date(Timestamp.valueOf(text).getTime());
  }

  private static List<Case> cases() {
    Object[] decimals = {new BigDecimal("1"), new BigDecimal("2.5"), new BigDecimal("2.51")};
    return List.of(
        postgres("integers", "int", "(1, 'ann'), (2, 'bo')")
            .asked("Integer", 2, 1, 3, 2)
            .gives("bo", "ann", null, "bo"),
        maria("case ignored", "general_ci", "('teal', '4'), ('rust', '5')")
            .asked("String", "Teal", "TEAL", "rust", "Teal", "plum")
            .gives("4", "4", "5", "4", null),
        postgres("case counts", "text", "('teal', '4'), ('Teal', '9')")
            .asked("String", "Teal", "teal", "TEAL")
            .gives("9", "4", null),
        maria("accents ignored", "general_ci", "('Málaga', '1')")
            .asked("String", "malaga", "MÁLAGA", "malagas")
            .gives("1", "1", null),
        postgres("padded column", "char(4)", "('xy', '5')")
            .asked("String", "xy", "xy  ", "x")
            .gives("5", "5", null),
        maria("blanks ignored", "bin", "('p', '1'), ('q ', '2')")
            .asked("String", "p ", "q", "P")
            .gives("1", "2", null),
        postgres("blanks count", "text", "('p', '1'), ('q ', '2')")
            .asked("String", "p ", "q", "q ")
            .gives(null, null, "2"),
        postgres("key longer than its column", "varchar(4)", "('teal', '4')")
            .asked("String", "tealight", "teal")
            .gives(null, "4"),
        postgres("NULL key", "int", "(null, 'unknown'), (1, 'one')")
            .asked("Integer", null, 1)
            .gives(null, "one"),
        postgres("scale", "numeric(8, 2)", "(1.00, 'x'), (2.50, 'y')")
            .asked("BigNumber", decimals)
            .gives("x", "y", null),
        postgres("scale of a wide decimal", "numeric(24, 4)", "(1, 'x'), (2.5, 'y')")
            .asked("BigNumber", decimals)
            .gives("x", "y", null),
        postgres("fraction for an integer", "int", "(1, 'one'), (2, 'two')")
            .asked("Number", 1.0, 1.6, 2.4)
            .gives("one", null, null),
        postgres("duplicates that disagree", "int", "(7, 'old'), (7, 'new')").asked("Integer", 7),
        postgres("duplicates not asked for", "int", "(7, 'old'), (7, 'new'), (8, 'only')")
            .asked("Integer", 8)
            .gives("only"),
        postgres("first in an order", "int, at int", "(7, 1, 'old'), (7, 2, 'new')")
            .firstBy("at desc")
            .asked("Integer", 7)
            .gives("new"),
        postgres("highest band reached", "int", "(0, 'low'), (10, 'mid'), (20, 'high')")
            .where(key("k", "<=", "k"))
            .firstBy("k desc")
            .asked("Integer", 15, 25, -1, 10)
            .gives("mid", "high", null, "mid"),
        postgres("NULL bound", "int", "(null, 'open'), (10, 'ten')")
            .where(key("k", "<=", "k"))
            .firstBy("k")
            .asked("Integer", 5, 15)
            .gives(null, "ten"),
        postgres(
                "validity period",
                "text, lo timestamp, hi timestamp",
                "('A', '2024-01-01', '2024-02-01', '10'), ('A', '2024-02-01', '9999-12-31', '11')")
            .where(key("k", "=", "k"), key("lo", "<=", "d"), key("hi", ">", "d"))
            .asked(
                "String, d Date",
                "A",
                time("2024-01-05 00:00:00"),
                "A",
                time("2024-02-01 00:00:00"),
                "A",
                time("2023-12-31 23:59:59"),
                "B",
                time("2024-01-05 00:00:00"))
            .gives("10", "11", null, null),
        postgres(
                "IS NULL beside a key",
                "int, gone date",
                "(1, '2020-01-01', 'old'), (1, null, 'live')")
            .where(key("k", "=", "k"), key("gone", "IS NULL", ""))
            .asked("Integer", 1)
            .gives("live"),
        postgres("empty table", "int", "").orElse("none").asked("Integer", 1).gives("none"),
        postgres("NULL is a value", "int", "(3, null)")
            .orElse("none")
            .asked("Integer", 2, 3)
            .gives("none", null));
  }

  @Parameters(name = "{0}, {1}")
  public static List<Object[]> parameters() {
    return cases().stream()
        .flatMap(one -> Lookups.MODES.stream().map(mode -> new Object[] {one, mode}))
        .collect(toList());
  }

  private final Case one;
  private final String mode;

  public KeyMatchingTest(Object one, String mode) {
    super(((Case) one).kind);
    this.one = (Case) one;
    this.mode = mode;
  }

  @Test
  public void eachRowGetsTheDatabasesOwnAnswer() throws Exception {
    Settings lookup =
        one.lookup
            .copy()
            .set(Tags.MODE, mode)
            .set(Tags.TABLE, database.table(one.columns, one.content));
    Execution run = flow().through(one.keys, lookup).run();
    if (one.answers == null) {
      run.failsWith("7", "multiple");
    } else {
      assertEquals(one.answers, run.succeeds().column("out", one.keys.fields.size()));
    }
  }
}
