package org.cachedlookup.cache;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.cachedlookup.base.RowException;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.host.Environment;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.PartialConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.source.Loader;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Conversion;

/**
 * Warms a partial cache. Only the keys are taken from the query or file, and their rows come from
 * the reference, so a stale list of hot keys cannot change an answer.
 */
public final class Preload {
  private final MatchPlan plan;
  private final Session session;
  private final RemoteFinder finder;
  private final Environment environment;
  private final PartialConfig config;

  public Preload(MatchPlan plan, Session session, RemoteFinder finder, Environment environment) {
    this.plan = plan;
    this.session = session;
    this.finder = finder;
    this.environment = environment;
    config = plan.config().partial;
  }

  public void into(PartialCache cache) {
    if (!config.preloadQuery.isEmpty()) {
      cache.preloadOnce(
          config.preloadQuery + plan.equalities(),
          environment,
          () -> warm(Tags.PRELOAD_QUERY, this::runQuery));
    }
    if (!config.preloadFile.isEmpty()) {
      CacheFile file = CacheFile.at(environment, config.preloadFile, config.preloadPassphrase);
      cache.preloadOnce(
          file.name() + plan.equalities(),
          environment,
          () -> warm(Tags.PRELOAD_FILE, () -> file.read(0, environment)));
    }
  }

  private Table runQuery() {
    Relation keys = new Catalog(session).describe(config.preloadQuery, Tags.PRELOAD_QUERY);
    return new Loader(session, keys, keys.columns(), () -> new Storage(0, false)).loadAll();
  }

  private void warm(Setting setting, Supplier<Table> source) {
    if (plan.equalities().isEmpty()
        || !plan.where(each -> each.followsDatabase() && !each.isEquality()).isEmpty()) {
      throw Place.STEP.refuse(setting, "preload.needsEqualities");
    }
    Table keys = source.get();
    try {
      List<KeyPart> parts = keyColumns(setting, keys.columns());
      List<Probe> batch = new ArrayList<>();
      RowStore.Cursor cursor = keys.rows().cursor(environment);
      for (boolean more = true; more; batch.clear()) {
        while (batch.size() < session.config().batchSize && (more = cursor.next())) {
          addProbe(cursor.row(), parts, batch);
        }
        if (!batch.isEmpty()) {
          finder.warm(batch);
        }
      }
    } finally {
      keys.release();
    }
  }

  /** By the name of the column or else of the field, or by position where the number is right. */
  private List<KeyPart> keyColumns(Setting setting, List<Column> columns) {
    List<KeyPart> parts = new ArrayList<>();
    for (Criterion equality : plan.equalities()) {
      int cell = Place.indexOf(equality.column().name(), Column.names(columns));
      cell = cell >= 0 ? cell : Place.indexOf(equality.field(), Column.names(columns));
      cell = cell < 0 && columns.size() == plan.equalities().size() ? parts.size() : cell;
      if (cell < 0 || !Conversion.isPossible(columns.get(cell).kind(), equality.part().kind())) {
        throw Place.STEP.refuse(setting, "preload.noKeyColumn", equality.column().name());
      }
      parts.add(KeyPart.exact(cell, columns.get(cell).kind()));
    }
    return parts;
  }

  /** A hot key that no row could match is passed over. */
  private void addProbe(PackedRow row, List<KeyPart> parts, List<Probe> batch) {
    Probe probe = new Probe(plan);
    for (int i = 0; i < parts.size(); i++) {
      Criterion equality = plan.equalities().get(i);
      Object value = parts.get(i).valueIn(row);
      try {
        probe.key[equality.number()] = value == null ? null : equality.fit(value);
      } catch (RowException e) {
        return;
      }
      if (value == null || equality.rulesOut(probe.key[equality.number()])) {
        return;
      }
    }
    batch.add(probe);
  }
}
