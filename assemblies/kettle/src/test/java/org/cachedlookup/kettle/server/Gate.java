package org.cachedlookup.kettle.server;

import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.cachedlookup.harness.TestDatabase;

/** Holds up the H2 queries that call {@code pass('name')} until it is opened. */
public final class Gate implements AutoCloseable {
  private static final Map<String, CompletableFuture<Boolean>> SHUT = new ConcurrentHashMap<>();

  private final CompletableFuture<Boolean> opening = new CompletableFuture<>();

  Gate(String name) {
    SHUT.put(name, opening);
  }

  static void install(TestDatabase database) throws SQLException {
    database.execute("create alias pass for '" + Gate.class.getName() + ".pass'");
  }

  public static boolean pass(String name) {
    return SHUT.getOrDefault(name, CompletableFuture.completedFuture(true)).join();
  }

  boolean isHolding() {
    return opening.getNumberOfDependents() > 0;
  }

  void open() {
    opening.complete(true);
  }

  @Override
  public void close() {
    open();
  }
}
