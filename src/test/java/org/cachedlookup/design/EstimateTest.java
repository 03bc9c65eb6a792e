package org.cachedlookup.design;

import static org.cachedlookup.testing.Lookups.simple;
import static org.junit.Assert.assertEquals;

import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.PartGenerator;
import io.trino.tpch.TextPool;
import io.trino.tpch.TpchEntity;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.LongStream;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestDatabase;
import org.cachedlookup.testing.TestRun;
import org.junit.Test;

/** The dialog's estimate beside what a run reports, on TPC-H at scale 1. */
public class EstimateTest {
  private static final Distributions WORDS = Distributions.getDefaultDistributions();

  /** Only the comments come from the pool, whose standard size is 300 MB. */
  private static final TextPool COMMENTS = new TextPool(1 << 20, WORDS);

  @Test
  public void customer() throws SQLException {
    check(
        "k int, v varchar(25), address varchar(40), nation int, phone char(15), balance decimal(12, 2), segment varchar(10), note varchar(117)",
        new CustomerGenerator(1, 1, 1, WORDS, COMMENTS));
  }

  @Test
  public void part() throws SQLException {
    check(
        "k int, v varchar(55), maker varchar(25), brand varchar(10), kind varchar(25), size int, box varchar(10), price decimal(12, 2), note varchar(23)",
        new PartGenerator(1, 1, 1, WORDS, COMMENTS));
  }

  private static void check(String columns, Iterable<? extends TpchEntity> rows)
      throws SQLException {
    try (TestDatabase database = TestDatabase.open(TestDatabase.Product.H2)) {
      database.execute("create table ref (" + columns + ", primary key (k))");
      insert(database, rows);
      // The first holds two columns, and the second all.
      for (Settings settings :
          List.of(simple("full"), simple("full").set(Tags.CACHE_NAME, "all"))) {
        TestCopy lookup = new TestRun(database).lookup("lookup", settings);
        try (Inspector inspector = new Inspector(settings, lookup)) {
          Estimate estimate = inspector.estimate();
          assertEquals(lookup.run().figure(Figure.ENTRIES), estimate.rows());
          assertClose(lookup.figure(Figure.BYTES), estimate.fullBytes());
          assertEquals(0, estimate.repeatedKeys());
        }
      }
      Settings partial = simple("partial").set(Tags.CACHE_SIZE_MB, "1");
      TestCopy lookup =
          new TestRun(database)
              .lookup("lookup", partial)
              .keys("Integer", LongStream.rangeClosed(1, 10_000).boxed().toArray());
      try (Inspector inspector = new Inspector(partial, lookup)) {
        assertClose(lookup.run().figure(Figure.ENTRIES), inspector.estimate().partialKeys());
      }
    }
  }

  private static void assertClose(long reported, long estimated) {
    System.out.println("Reported " + reported + ", estimated " + estimated);
    assertEquals((double) reported, (double) estimated, 0.15 * reported);
  }

  private static void insert(TestDatabase database, Iterable<? extends TpchEntity> rows)
      throws SQLException {
    int width = rows.iterator().next().toLine().split("\\|", -1).length - 1;
    try (PreparedStatement insert =
        database
            .console()
            .prepareStatement("insert into ref values (?" + ", ?".repeat(width - 1) + ")")) {
      for (TpchEntity row : rows) {
        String[] values = row.toLine().split("\\|", -1);
        for (int i = 0; i < width; i++) {
          insert.setString(i + 1, values[i]);
        }
        insert.addBatch();
      }
      insert.executeBatch();
    }
  }
}
