package org.cachedlookup.load;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.cachedlookup.base.Progress;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.KeyConfig;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.source.Loader;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.table.Storage;
import org.cachedlookup.value.Column;
import org.jspecify.annotations.Nullable;

/** Reads a full cache from the database. */
public final class FullLoad {
  final LookupConfig config;
  final Session session;
  final Relation relation;
  final List<KeyConfig> keys;
  final Progress progress;
  private final boolean secret;
  private @Nullable List<Column> columns;

  /**
   * @param keys those of all lookups of the transformation that share the cache
   * @param secret whether the rows must stay off the disk
   */
  public FullLoad(
      LookupConfig config,
      Session session,
      Relation relation,
      List<KeyConfig> keys,
      boolean secret) {
    this.config = config;
    this.session = session;
    this.relation = relation;
    this.keys = keys;
    this.secret = secret;
    progress = session.progress();
  }

  public Loader loader() {
    return new Loader(session, relation, columns(), this::newStorage);
  }

  Storage newStorage() {
    return new Storage(config.memoryLimit, secret);
  }

  /** Others may look up any column of a cache connection, so all its collations are wanted. */
  List<Column> columns() {
    if (columns == null) {
      List<String> names = Column.names(relation.columns());
      Set<Integer> collated =
          keys.stream()
              .filter(key -> key.condition == Condition.EQUAL && key.compare.isEmpty())
              .map(key -> Place.indexOf(key.column, names))
              .collect(Collectors.toSet());
      List<Column> described =
          new Catalog(session)
              .withCollations(
                  relation, cell -> config.cache.isConnection() || collated.contains(cell));
      for (KeyConfig key : keys) {
        int cell = key.place.find(Tags.COLUMN, key.column, names, "column.missing");
        described.set(cell, described.get(cell).recording(key));
      }
      columns = described;
    }
    return columns;
  }
}
