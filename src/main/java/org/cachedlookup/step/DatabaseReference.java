package org.cachedlookup.step;

import java.util.function.Predicate;
import org.cachedlookup.base.Messages;
import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.FullFinder;
import org.cachedlookup.cache.Inserter;
import org.cachedlookup.cache.PartialCache;
import org.cachedlookup.cache.Preload;
import org.cachedlookup.cache.RemoteFinder;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.host.Partition;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.load.FileBackedLoad;
import org.cachedlookup.load.FullLoad;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.Condition;
import org.cachedlookup.settings.DatabaseConfig;
import org.cachedlookup.settings.InsertConfig;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Mode;
import org.cachedlookup.settings.Refresh;
import org.cachedlookup.settings.Scope;
import org.cachedlookup.share.CacheUse;
import org.cachedlookup.share.CacheVersion;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.source.MemberStatement;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Conversion;
import org.cachedlookup.value.Kind;
import org.jspecify.annotations.Nullable;

/** A reference in a database, in any mode. */
final class DatabaseReference implements Reference {
  private final LookupConfig config;
  private final StepHost host;
  private final Counters counters;
  private final Session session;
  private final @Nullable CacheFile file;
  private final @Nullable Partition partition;
  private final CacheUse use;

  /** The table with all its columns, for inserts. */
  private @Nullable Relation whole;

  DatabaseReference(
      LookupConfig config,
      DatabaseConfig database,
      Workspace workspace,
      StepHost host,
      Counters counters) {
    this.config = config;
    this.host = host;
    this.counters = counters;
    session = new Session(database, host, counters);
    file = CacheFile.of(config.cache, host);
    partition = config.mode == Mode.FULL && !config.cache.isConnection() ? partitionOnKey() : null;
    use = CacheUse.join(workspace, config, session, file, host.stepName() + " " + partition, host);
    // A job's cache is no older than the job, but the server's may be from before the request.
    if (config.reload
        || (file != null
            && config.cache.scope == Scope.SERVER
            && FileBackedLoad.isRebuildForced(host))) {
      use.requestReload();
    }
  }

  private @Nullable Partition partitionOnKey() {
    Partition share = host.partition();
    boolean onKey =
        share != null
            && config.keys.stream()
                .anyMatch(
                    key ->
                        key.condition == Condition.EQUAL
                            && key.field.equalsIgnoreCase(share.field()));
    return onKey ? share : null;
  }

  @Override
  public boolean hasOwnCache() {
    return partition != null;
  }

  @Override
  public MatchPlan check() {
    Relation relation = described(use.wantsReload());
    MatchPlan plan = new MatchPlan(config, relation.columns(), relation.dialect().origin());
    if (config.insert != null) {
      MemberValues unused =
          new MemberValues(
              config.insert, memberStatement(plan, config.insert).valueColumns(), null);
    }
    return plan;
  }

  private Relation described(boolean afresh) {
    return use.relation(afresh, host, () -> wholeRelation().heldBy(config));
  }

  private Relation wholeRelation() {
    if (whole == null) {
      whole = new Catalog(session).describe();
    }
    return whole;
  }

  private MemberStatement memberStatement(MatchPlan plan, InsertConfig insert) {
    return new MemberStatement(plan, insert, wholeRelation(), session);
  }

  @Override
  public Opened open(Backlog backlog) {
    CacheVersion version = use.version();
    Relation known = version.knownRelation();
    Relation relation = known != null ? known : version.relation(described(true));
    Table table = config.mode == Mode.FULL ? version.table(host, () -> load(relation)) : null;
    MatchPlan plan =
        new MatchPlan(
            config,
            table == null ? relation.columns() : table.columns(),
            relation.dialect().origin());
    PartialCache cache = config.mode == Mode.NONE ? null : version.partial(config.partial);
    RemoteFinder remote = new RemoteFinder(plan, relation, session, cache, counters);
    Inserter inserter =
        config.insert == null
            ? null
            : new Inserter(plan, session, remote, memberStatement(plan, config.insert));
    if (table == null || cache == null) {

      if (cache != null) {
        new Preload(plan, session, remote, host).into(cache);
      }
      return new Opened(plan, remote, inserter);
    }
    if (config.refresh.rule == Refresh.MAX_AGE) {
      version.backdate(table.created());
    }
    use.announce(table);
    Criterion divided = partitionKey(plan);
    Predicate<@Nullable Object[]> share =
        divided == null ? null : key -> holds(key[divided.number()]);
    Finder full =
        new FullFinder(
            plan,
            table,
            new FullFinder.Database(session, relation, remote, cache, share),
            host,
            counters);
    BaseStep.logSpill(table, host);
    session.close();
    return new Opened(plan, full, inserter);
  }

  private Table load(Relation relation) {
    FullLoad load =
        new FullLoad(config, session, relation, use.keys(), file != null && file.isEncrypted());
    if (file != null && !session.database().isShared()) {
      return new FileBackedLoad(load, file)
          .run(FileBackedLoad.isRebuildForced(host) || use.wantsReload());
    } else if (file != null) {
      host.log(Messages.get("share.fileInTransaction"));
    }
    Criterion divided =
        partitionKey(new MatchPlan(config, relation.columns(), relation.dialect().origin()));
    return (divided == null
            ? load.loader()
            : load.loader().keeping(row -> holds(divided.part().valueIn(row))))
        .loadAll();
  }

  /** The key by which the reference can be divided as the rows are, or null. */
  private @Nullable Criterion partitionKey(MatchPlan plan) {
    return plan.equalities().stream()
        .filter(
            key ->
                partition != null
                    && key.field().equalsIgnoreCase(partition.field())
                    && key.part().kind().isNumber())
        .findFirst()
        .orElse(null);
  }

  /** A value that is no whole number belongs to every partition. */
  private boolean holds(@Nullable Object value) {
    Object whole = value == null ? null : Conversion.to(Kind.INTEGER, value);
    return partition == null || !(whole instanceof Long) || partition.holds((Long) whole);
  }

  @Override
  public void cancel() {
    session.cancel();
  }

  @Override
  public void close() {
    try {
      session.close();
    } finally {
      use.leave();
    }
  }
}
