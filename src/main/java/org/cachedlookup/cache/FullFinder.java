package org.cachedlookup.cache;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.RowException;
import org.cachedlookup.match.Candidates;
import org.cachedlookup.match.Criterion;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.source.Catalog;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.KeyPart;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** Full mode: the table answers every key of which it can be sure, and the database the rest. */
public final class FullFinder implements Finder {
  /** The database behind a table. */
  public static final class Database {
    private final Session session;
    private final Relation relation;
    private final RemoteFinder finder;
    private final PartialCache cache;
    private final @Nullable Predicate<@Nullable Object[]> share;

    /**
     * @param share which keys the table holds, where it holds only a partition's
     */
    public Database(
        Session session,
        Relation relation,
        RemoteFinder finder,
        PartialCache cache,
        @Nullable Predicate<@Nullable Object[]> share) {
      this.session = session;
      this.relation = relation;
      this.finder = finder;
      this.cache = cache;
      this.share = share;
    }

    @Nullable Set<String> contestedSpellings(KeyPart part) {
      return new Catalog(session).contestedSpellings(relation, part.cell(), part.rule());
    }
  }

  private final MatchPlan plan;
  private final Table table;
  private final @Nullable Database database;
  private final Progress progress;
  private final Counters counters;
  private final Criterion[] equalities;
  private final KeyIndex index;
  private final KeyIndex.Finder finder;
  private final TableCandidates candidates;
  private final Certainty certainty;
  private final Bytes keys = new Bytes();
  private final List<Probe> doubtful = new ArrayList<>();
  private @Nullable Prepared referred;
  private boolean explained;

  /** Keeps the compiler from dropping reads that are made only to fetch their cache lines. */
  @SuppressWarnings("UnusedVariable")
  private long touched;

  /** Builds the indexes that the plan needs, unless the table has them. */
  public FullFinder(
      MatchPlan plan,
      Table table,
      @Nullable Database database,
      Progress progress,
      Counters counters) {
    this.plan = plan;
    this.table = table;
    this.database = database;
    this.progress = progress;
    this.counters = counters;
    equalities = plan.equalities().toArray(Criterion[]::new);
    certainty = new Certainty(plan, table, database, progress);
    index = table.index(MatchPlan.shapeOf(plan.equalities()), progress);
    finder = index.newFinder();
    candidates = new TableCandidates(plan, table, index, progress);
  }

  /** Each pass waits for memory on all keys at once, rather than on one after another. */
  @Override
  public Prepared prepare(Probe[] probes, int count) {
    keys.clear();
    for (int i = 0; i < count; i++) {
      hash(probes[i]);
    }
    for (int i = 0; i < count; i++) {
      touched += index.touch(probes[i].hash);
    }
    for (int i = 0; i < count; i++) {
      probes[i].entry = index.candidate(probes[i].hash);
    }
    for (int i = 0; i < count; i++) {
      touched +=
          probes[i].entry == KeyIndex.ABSENT
              ? 0
              : table.rows().touch(index.addressOf(probes[i].entry));
    }
    for (int i = 0; i < count; i++) {
      confirm(probes[i]);
    }
    touched += candidates.locateRanges(probes, count);
    counters.add(Figure.CACHE_HITS, count - referDoubtful(probes, count));
    return this::candidates;
  }

  private void hash(Probe probe) {
    probe.keyStart = keys.length();
    for (Criterion equality : equalities) {
      equality.part().write(probe.key[equality.number()], keys);
    }
    probe.keyEnd = keys.length();
    probe.hash = keys.hash(probe.keyStart, probe.keyEnd);
    probe.remote = false;
  }

  private void confirm(Probe probe) {
    if (probe.entry != KeyIndex.ABSENT
        && !finder.confirms(probe.entry, keys, probe.keyStart, probe.keyEnd)) {
      probe.entry = finder.find(keys, probe.keyStart, probe.keyEnd, probe.hash);
    }
  }

  /** Returns how many probes the table does not answer. */
  private int referDoubtful(Probe[] probes, int count) {
    boolean missesInDoubt =
        database != null && (plan.config().insert != null || database.cache.hasInserts());
    Predicate<@Nullable Object[]> share = database == null ? null : database.share;
    if (certainty.isComplete() && !missesInDoubt && share == null) {
      return 0;
    }
    doubtful.clear();
    for (int i = 0; i < count; i++) {
      Probe probe = probes[i];
      boolean covered = certainty.covers(probe.key, probe.entry);
      if (!covered
          || (probe.entry == KeyIndex.ABSENT
              && (missesInDoubt || (share != null && !share.test(probe.key))))) {
        probe.remote = true;
        doubtful.add(probe);
      }
      if (!covered && !explained && database != null) {
        explained = true;
        progress.log(Messages.get("full.asksDatabase", certainty.reasons()));
      }
    }
    if (database != null) {
      referred = database.finder.askLater(doubtful);
    }
    return doubtful.size();
  }

  private Candidates candidates(Probe probe) {
    if (!probe.remote) {
      return candidates.of(probe);
    } else if (referred != null) {
      return referred.candidates(probe);
    }
    Criterion doubt = requireNonNull(certainty.doubtAbout(probe.key));
    throw new RowException(
        RowException.Code.BAD_KEY,
        Messages.get(
            "key.outsideAlphabet",
            ValueText.shown(probe.key[doubt.number()]),
            doubt.column().name()));
  }

  @Override
  public List<Set<Leniency>> explain(List<@Nullable Object[]> misses) {
    return NearMisses.byScanning(plan, table, misses, progress);
  }

  @Override
  public void report(Counters figures) {
    if (database != null) {
      database.finder.report(figures);
    }
    figures.set(Figure.ENTRIES, table.rows().rowCount());
    figures.add(Figure.BYTES, table.bytes());
    figures.set(
        Figure.DUPLICATES, plan.filtersByKey() ? 0 : table.rows().rowCount() - index.keyCount());
  }
}
