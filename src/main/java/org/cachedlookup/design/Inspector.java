package org.cachedlookup.design;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.cachedlookup.base.Waits;
import org.cachedlookup.cache.FullFinder;
import org.cachedlookup.cache.RemoteFinder;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.file.OpenedFile;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.Field;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.CacheConfig;
import org.cachedlookup.settings.DatabaseConfig;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.ReturnConfig;
import org.cachedlookup.settings.Scope;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsException;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.source.Loader;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.step.FieldChecks;
import org.cachedlookup.step.ReturnedField;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/**
 * Looks at the database or cache file that a step's settings name. Calls block, and end soon after
 * the environment is stopped. They throw {@code LookupException} with a message for the user.
 */
public final class Inspector implements AutoCloseable {
  private static final int SAMPLE_ROWS = 20_000;
  private static final int MOST_TABLES = 10_000;

  private final Settings settings;
  private final Environment environment;
  private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
  private @Nullable Session session;

  /** For a lookup's, a writer's or a reader's settings. */
  public Inspector(Settings settings, Environment environment) {
    this.settings = settings;
    this.environment = environment;
  }

  /** The tables and views of the chosen schema, or of the connection's own. */
  public List<String> tables() {
    DatabaseConfig config =
        new DatabaseConfig(SettingsReader.forDesign(settings, environment::resolve));
    return new Catalog(session(config)).tables(MOST_TABLES);
  }

  public List<Field> columns() {
    return usesDatabase() ? Column.fields(describe().columns()) : fileSummary().columns();
  }

  public FileSummary fileSummary() {
    try (OpenedFile opened = file().open()) {
      return new FileSummary(opened);
    }
  }

  /** The first rows of the reference, with all its columns. */
  public Sample preview(int mostRows) {
    Table table = usesDatabase() ? sample(describe(), mostRows) : file().read(0, environment);
    try {
      List<ReturnedField> fields =
          ReturnedField.bind(
              ReturnConfig.all(Column.names(table.columns())), table.columns(), List.of());
      Sample sample = new Sample(Column.fields(table.columns()));
      RowStore.Cursor cursor = table.rows().cursor(environment);
      while (sample.rows().size() < mostRows && cursor.next()) {
        sample.add(fields, cursor.row());
      }
      return sample;
    } finally {
      table.release();
    }
  }

  /**
   * The returned columns for one key: no row for a no-match. Nothing is inserted.
   *
   * @param fieldValues by the key fields' names; a missing or empty one is NULL
   */
  public Sample tryKey(Map<String, String> fieldValues) {
    LookupConfig config = lookupConfig();
    if (config.database != null) {
      Relation relation = needed(config);
      MatchPlan plan = new MatchPlan(config, relation.columns(), relation.dialect().origin());
      Trial trial = new Trial(plan);
      session(config.database).listen(trial::noteStatement);
      return trial.run(
          new RemoteFinder(plan, relation, session(config.database), null, new Counters()),
          fieldValues);
    }
    Table table = file().read(0, environment);
    try {
      MatchPlan plan = new MatchPlan(config, table.columns(), table.origin());
      return new Trial(plan)
          .run(new FullFinder(plan, table, null, environment, new Counters()), fieldValues);
    } finally {
      table.release();
    }
  }

  public Estimate estimate() {
    LookupConfig config = lookupConfig();
    Relation relation = needed(config);
    MatchPlan plan = new MatchPlan(config, relation.columns(), relation.dialect().origin());
    Catalog catalog = new Catalog(session(databaseConfig()));
    List<Integer> keyCells =
        plan.equalities().stream().map(key -> key.part().cell()).distinct().collect(toList());
    long repeated =
        keyCells.isEmpty() || !plan.filters().isEmpty()
            ? 0
            : catalog.countRepeatedKeys(relation.only(keyCells));
    long rows = catalog.countRows(relation);
    Table sample = sample(relation, SAMPLE_ROWS);
    try {
      return new Estimate(plan, sample.rows(), rows, repeated, environment);
    } finally {
      sample.release();
    }
  }

  /** A lookup's mistakes that show only against the reference's real columns. */
  public List<Problem> problems() {
    try {
      LookupConfig config = lookupConfig();
      if (config.database != null) {
        Relation relation = describe();
        return FieldChecks.of(
            config, new MatchPlan(config, relation.columns(), relation.dialect().origin()), null);
      } else if (config.cache.file.isEmpty() || !file().exists()) {
        return List.of();
      }
      try (OpenedFile opened = file().open()) {
        return FieldChecks.of(
            config,
            new MatchPlan(config, opened.header().columns(), opened.header().origin()),
            null);
      }
    } catch (SettingsException e) {
      return e.problems();
    }
  }

  private boolean usesDatabase() {
    boolean hasSource =
        !settings.get(Tags.SOURCE).isBlank()
            || !settings.get(Tags.CONNECTION).isBlank()
            || settings.get(Tags.CACHE_FILE).isBlank();
    return hasSource
        && new LookupConfig(SettingsReader.forDesign(settings, environment::resolve)).database
            != null;
  }

  private LookupConfig lookupConfig() {
    return SettingsReader.forRun(settings, environment::resolve, LookupConfig::new);
  }

  private DatabaseConfig databaseConfig() {
    return SettingsReader.forRun(settings, environment::resolve, DatabaseConfig::new);
  }

  private CacheFile file() {
    CacheFile file =
        CacheFile.of(
            SettingsReader.forRun(
                settings, environment::resolve, in -> CacheConfig.required(in, Scope.JOB)),
            environment);
    if (file == null) {
      throw Place.STEP.refuse(Tags.CACHE_FILE, "design.needsFile");
    }
    return file;
  }

  private Relation describe() {
    return new Catalog(session(databaseConfig())).describe();
  }

  private Relation needed(LookupConfig config) {
    return describe().heldBy(config);
  }

  private Table sample(Relation relation, int rows) {
    return new Loader(
            session(databaseConfig()), relation, relation.columns(), () -> new Storage(0, false))
        .atMost(rows)
        .loadAll();
  }

  /** A dialog's Cancel only sets a flag, so a thread watches it and cancels the statement. */
  private Session session(DatabaseConfig config) {
    if (session == null) {
      Session opened = new Session(config, environment, new Counters());
      session = opened;
      Waits.start(
          "watching for Cancel",
          () -> {
            while (!Waits.isDone(closed, 50)) {
              if (environment.isStopped()) {
                opened.cancel();
              }
            }
          });
    }
    return session;
  }

  @Override
  public void close() {
    closed.complete(true);
    if (session != null) {
      session.close();
    }
  }
}
