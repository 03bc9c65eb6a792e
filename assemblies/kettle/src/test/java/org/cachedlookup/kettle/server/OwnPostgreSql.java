package org.cachedlookup.kettle.server;

import static org.junit.Assert.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.cachedlookup.harness.Flow;
import org.junit.rules.TemporaryFolder;

/** A PostgreSQL on loopback that a test may restart. Its programs are Debian's, or on the PATH. */
final class OwnPostgreSql extends TemporaryFolder {
  private static final String OWNER = "postgres";
  private static final boolean AS_ROOT = System.getProperty("user.name").equals("root");

  private final String password = UUID.randomUUID().toString();
  private int port;

  @Override
  protected void before() throws Throwable {
    super.before();
    port = Program.freePort();
    Path secret = Files.writeString(getRoot().toPath().resolve("password"), password);
    // PostgreSQL refuses to run as root.
    if (AS_ROOT) {
      Files.setOwner(
          getRoot().toPath(),
          secret.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName(OWNER));
    }
    run("initdb -D data -U lookup --pwfile=password -A scram-sha-256 -E UTF8 --locale=C --no-sync");
    start();
  }

  @Override
  protected void after() {
    try {
      run("[ ! -e data/postmaster.pid ] || pg_ctl -D data -m immediate stop");
    } catch (Exception e) {
      throw new AssertionError(e);
    }
    super.after();
  }

  private void run(String script) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            "sh",
            "-c",
            "for bin in /usr/lib/postgresql/*/bin; do PATH=$bin:$PATH; done; " + script);
    if (AS_ROOT) {
      command.command().addAll(0, List.of("runuser", "-u", OWNER, "--"));
    }
    try (Program program = new Program(command.directory(getRoot()), this)) {
      program.succeeds();
    }
  }

  void start() throws Exception {
    run(
        "pg_ctl -D data -l log -w start -o '-p "
            + port
            + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off'");
  }

  /** {@code mode} is "fast", or "immediate" for a crash. */
  void stop(String mode) throws Exception {
    run("pg_ctl -D data -w -m " + mode + " stop");
  }

  /** Sends a signal to one of this server's sessions. */
  void signal(String name, long backend) throws Exception {
    run("kill -" + name + " " + backend);
  }

  private String url(String application) {
    return "jdbc:postgresql://127.0.0.1:"
        + port
        + "/postgres?user=lookup&password="
        + password
        + "&ApplicationName="
        + application;
  }

  Flow flow() throws SQLException {
    return Flows.on(url("flow"));
  }

  /** An aggregate over the sessions that flows have open; 0 for NULL. */
  long sessions(String aggregate) throws SQLException {
    return ask("select " + aggregate + " from pg_stat_activity where application_name = 'flow'");
  }

  /** Runs a statement, and gives the number that it selects, if any. */
  long ask(String sql) throws SQLException {
    try (Connection connection = DriverManager.getConnection(url("test"));
        Statement statement = connection.createStatement()) {
      if (!statement.execute(sql)) {
        return 0;
      }
      ResultSet rows = statement.getResultSet();
      assertTrue(sql, rows.next());
      return rows.getLong(1);
    }
  }

  /** A query for "rep 1" and so on, of which {@code id} is the key. */
  static String reps(long last) {
    return "select id, 'rep ' || id as name from generate_series(1, " + last + ") id";
  }
}
