package org.cachedlookup.source;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import org.cachedlookup.base.Digests;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.settings.DatabaseConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.sql.Names;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.sql.Sql;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.TextRule;
import org.jspecify.annotations.Nullable;

/** What the database says about a reference, as opposed to the rows in it. */
public final class Catalog {
  private final Session session;

  public Catalog(Session session) {
    this.session = session;
  }

  /**
   * The reference with all its columns. Where the driver can, this runs no query.
   *
   * @throws SettingsException naming the connection, table or query that does not work
   */
  public Relation describe() {
    DatabaseConfig config = session.config();
    connect();
    try {
      return config.query.isEmpty()
          ? describe(Relation.ofTable(session.dialect(), qualify(config.table)))
          : describe(Relation.ofQuery(session.dialect(), config.query, Tags.QUERY));
    } catch (SQLException e) {
      throw refuse(config.query.isEmpty() ? Tags.TABLE : Tags.QUERY, e);
    }
  }

  /** Another query of the settings, with its columns. */
  public Relation describe(String query, Setting setting) {
    connect();
    try {
      return describe(Relation.ofQuery(session.dialect(), query, setting));
    } catch (SQLException e) {
      throw refuse(setting, e);
    }
  }

  /** Connects now, so that a connection that does not work is a mistake and not an outage. */
  public void connect() {
    try {
      session.link();
    } catch (SQLException e) {
      throw Place.STEP.refuse(
          Tags.CONNECTION, "source.cannotConnect", session.config().connection, session.explain(e));
    }
  }

  private LookupException refuse(Setting setting, SQLException failure) {
    session.progress().checkNotStopped();
    return Place.STEP.refuse(setting, "source.cannotDescribe", session.explain(failure));
  }

  /** The quoted name of a table or sequence, in the reference's schema unless it names its own. */
  public String qualify(String name) throws SQLException {
    String schema =
        session.config().schema.isEmpty()
            ? session.database().defaultSchema()
            : session.config().schema;
    return new Names(session.dialect(), session.metadata()).qualify(schema, name);
  }

  private Relation describe(Relation relation) throws SQLException {
    boolean samples = relation.dialect().describesByRunning();
    Sql sql =
        relation.statement(
            "SELECT * FROM " + relation.from() + (samples ? " q" : " q WHERE 1 = 0"));
    return session
        .link()
        .withStatement(
            sql,
            session.config().queryTimeout,
            statement -> {
              ResultSetMetaData metadata = samples ? null : metadataOf(statement);
              if (metadata != null) {
                return relation.withColumns(metadata);
              }
              try (ResultSet results = statement.executeQuery()) {
                return samples
                    ? relation.withSampledColumns(results)
                    : relation.withColumns(results.getMetaData());
              }
            });
  }

  private static @Nullable ResultSetMetaData metadataOf(PreparedStatement statement)
      throws SQLException {
    try {
      ResultSetMetaData metadata = statement.getMetaData();
      return metadata == null || metadata.getColumnCount() == 0 ? null : metadata;
    } catch (SQLFeatureNotSupportedException e) {
      return null;
    }
  }

  /** The relation's columns, with the collations of those that are {@code wanted} and text. */
  public List<Column> withCollations(Relation relation, IntPredicate wanted) {
    List<Column> columns = new ArrayList<>(relation.columns());
    Map<Integer, String> probes = new LinkedHashMap<>();
    for (int cell = 0; cell < columns.size(); cell++) {
      String probe =
          wanted.test(cell) && columns.get(cell).kind().isText()
              ? relation.dialect().collationProbe(relation, relation.sqlColumns().get(cell))
              : null;
      if (probe != null) {
        probes.put(cell, probe);
      }
    }
    if (!probes.isEmpty()) {
      List<String> answers =
          firstRow(relation.statement("SELECT " + String.join(", ", probes.values())));
      int position = 0;
      for (int cell : probes.keySet()) {
        TextRule rule =
            relation.dialect().collation(relation.sqlColumns().get(cell), answers.get(position++));
        columns.set(cell, columns.get(cell).withCollation(rule));
      }
    }
    return columns;
  }

  /**
   * The folded spellings in a text column that the database holds equal to one that folds
   * otherwise; null when it cannot say. Every other spelling matches only what folds as it does.
   */
  public @Nullable Set<String> contestedSpellings(Relation relation, int cell, TextRule rule) {
    Relation column = relation.only(List.of(cell));
    String compared = relation.dialect().compared(relation.sqlColumns().get(cell), "q");
    Sql sql =
        relation.statement(
            "SELECT d.c, d.r FROM (SELECT "
                + column.selectList()
                + " c, DENSE_RANK() OVER (ORDER BY "
                + compared
                + ") r, COUNT(*) OVER (PARTITION BY "
                + compared
                + ") n FROM "
                + relation.from()
                + " q WHERE "
                + compared
                + " IS NOT NULL) d WHERE d.n > 1 ORDER BY d.r");
    return session
        .retrying(
            () -> {
              try {
                return Optional.of(
                    session.query(sql, true, results -> readContested(results, rule)));
              } catch (SQLException e) {
                if (session.isSpoiltByFailure() || session.link().wasLost(e)) {
                  throw e;
                }
                // It has no window functions, or cannot sort this type.
                return Optional.<Set<String>>empty();
              }
            })
        .orElse(null);
  }

  private Set<String> readContested(ResultSet results, TextRule rule) throws SQLException {
    Set<String> contested = new HashSet<>();
    long rank = 0;
    String first = "";
    while (results.next()) {
      session.progress().checkNotStopped();
      String spelling = rule.fold(results.getString(1));
      long nextRank = results.getLong(2);
      if (nextRank != rank) {
        rank = nextRank;
        first = spelling;
      } else if (!spelling.equals(first)) {
        contested.add(first);
        contested.add(spelling);
      }
    }
    return contested;
  }

  /** The names of the tables and views in the reference's schema, or else in the connection's. */
  public List<String> tables(int most) {
    connect();
    return session.retrying(
        () -> {
          Connection connection = session.link().connection();
          String wanted =
              session.config().schema.isEmpty()
                  ? Objects.toString(connection.getSchema(), "")
                  : session.config().schema;
          List<String> names = new ArrayList<>();
          try (ResultSet tables =
              session.metadata().getTables(connection.getCatalog(), null, "%", null)) {
            while (names.size() < most && tables.next()) {
              String schema = Objects.toString(tables.getString("TABLE_SCHEM"), wanted);
              if (schema.equalsIgnoreCase(wanted)
                  && Objects.toString(tables.getString("TABLE_TYPE"), "")
                      .matches(".*(TABLE|VIEW|SYNONYM)")) {
                names.add(tables.getString("TABLE_NAME"));
              }
            }
          }
          return names;
        });
  }

  public long countRows(Relation relation) {
    return count(relation.statement("SELECT COUNT(*) FROM " + relation.from() + " q"));
  }

  /** How many values of these columns stand in more than one row. */
  public long countRepeatedKeys(Relation key) {
    String columns =
        key.sqlColumns().stream()
            .map(column -> key.dialect().compared(column, "q"))
            .collect(joining(", "));
    return count(
        key.statement(
            "SELECT COUNT(*) FROM (SELECT 1 n FROM "
                + key.from()
                + " q GROUP BY "
                + columns
                + " HAVING COUNT(*) > 1) d"));
  }

  private long count(Sql sql) {
    return new BigDecimal(firstRow(sql).get(0)).longValueExact();
  }

  /** A digest of all that a version query returns, in whatever order. */
  public String version(String query) {
    Sql sql =
        new Sql(session.retrying(session::dialect).parse(query, Tags.VERSION_QUERY).statement());
    List<String> rows = new ArrayList<>();
    for (List<String> row : rows(sql)) {
      rows.add(Digests.of(row));
    }
    if (rows.isEmpty()) {
      throw Place.STEP.refuse(Tags.VERSION_QUERY, "refresh.noVersion");
    }
    Collections.sort(rows);
    return Digests.of(rows);
  }

  private List<String> firstRow(Sql sql) {
    return rows(sql).get(0);
  }

  private List<List<String>> rows(Sql sql) {
    return session.retrying(
        () ->
            session.query(
                sql,
                false,
                results -> {
                  List<List<String>> rows = new ArrayList<>();
                  int width = results.getMetaData().getColumnCount();
                  while (results.next()) {
                    List<String> row = new ArrayList<>();
                    for (int position = 1; position <= width; position++) {
                      row.add(String.valueOf(results.getString(position)));
                    }
                    rows.add(row);
                  }
                  return rows;
                }));
  }
}
