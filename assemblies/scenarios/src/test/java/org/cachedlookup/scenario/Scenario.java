package org.cachedlookup.scenario;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertEquals;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.Host;
import org.cachedlookup.harness.Lookups;
import org.cachedlookup.harness.TestDatabase;
import org.junit.Rule;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;

/** What every scenario has: a limit on its time, since a fault here is often a hang. */
public abstract class Scenario {
  static {
    // Starts the host, for the tests that call it directly.
    requireNonNull(Host.CURRENT);
  }

  @Rule(order = 0)
  public final Timeout timeout =
      Timeout.builder()
          .withTimeout(Long.getLong("scenario.seconds", 180), TimeUnit.SECONDS)
          .withLookingForStuckThread(true)
          .build();

  @Rule(order = 1)
  public final TemporaryFolder folder = new TemporaryFolder();

  @Rule(order = 2)
  public final TestDatabase database;

  protected Scenario(TestDatabase.Kind kind) {
    database = new TestDatabase(kind);
  }

  protected Scenario() {
    this(TestDatabase.Kind.H2);
  }

  protected Flow flow() {
    return new Flow().on(database);
  }

  /** Each mode on H2 and on PostgreSQL. */
  static List<Object[]> databasesAndModes() {
    return Stream.of(TestDatabase.Kind.H2, TestDatabase.Kind.POSTGRESQL)
        .flatMap(kind -> Lookups.MODES.stream().map(mode -> new Object[] {kind, mode}))
        .collect(toList());
  }

  /** One figure of the line of statistics, which must be in the log exactly once. */
  protected static long figure(Execution run, String name) {
    List<String> found =
        Pattern.compile(" " + name + "=(\\d+)")
            .matcher(run.log())
            .results()
            .map(match -> match.group(1))
            .collect(toList());
    assertEquals(run.log(), 1, found.size());
    return Long.parseLong(found.get(0));
  }
}
