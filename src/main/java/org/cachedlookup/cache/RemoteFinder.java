package org.cachedlookup.cache;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.cachedlookup.match.Candidates;
import org.cachedlookup.match.Group;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.Mode;
import org.cachedlookup.source.Ask;
import org.cachedlookup.source.Fetcher;
import org.cachedlookup.source.Session;
import org.cachedlookup.sql.Relation;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.stats.Figure;
import org.jspecify.annotations.Nullable;

/** Partial and no-cache mode: what is not remembered goes to the database, a batch at a time. */
public final class RemoteFinder implements Finder {
  /** How many asked keys are recognised if they come again, for the advice on modes. */
  private static final int RECENT_ASKS = 1 << 14;

  private final MatchPlan plan;
  private final Session session;
  private final Fetcher fetcher;
  private final Answers answers;
  private final Questions questions;
  private final Counters counters;
  private final boolean alwaysWhole;
  private final long evictionsBefore;
  private final Map<PackedKey, Ask> pending = new LinkedHashMap<>();
  private int @Nullable [] recentAsks;

  /**
   * @param cache null in no-cache mode
   */
  public RemoteFinder(
      MatchPlan plan,
      Relation relation,
      Session session,
      @Nullable PartialCache cache,
      Counters counters) {
    this.plan = plan;
    this.session = session;
    this.counters = counters;
    fetcher = new Fetcher(session, relation, plan);
    answers = cache == null ? new LastAnswer() : cache;
    questions = new Questions(plan, answers);
    alwaysWhole = questions.hasNoGroups() && plan.filtersByKey() && !plan.needsGroups();
    evictionsBefore = answers.evictions();
  }

  @Override
  public void prepare(Probe[] probes, int count) {
    int most = session.config().batchSize;
    for (int start = 0; start < count; start += most) {
      List<Probe> batch = Arrays.asList(probes).subList(start, Math.min(count, start + most));
      batch.forEach(probe -> probe.answer = null);
      try {
        answer(batch, true);
      } catch (Fetcher.BatchTooLarge e) {
        // The rows without an answer ask alone, as each one's turn comes.
      }
    }
  }

  @Override
  public Candidates candidates(Probe probe) {
    if (probe.answer == null && probe.failure == null) {
      answer(List.of(probe), true);
    }
    if (probe.failure != null) {
      throw probe.failure;
    }
    return requireNonNull(probe.answer);
  }

  /** Fetches hot keys into the cache; they count as no row's. */
  void warm(List<Probe> probes) {
    probes.forEach(probe -> probe.answer = null);
    try {
      answer(probes, false);
    } catch (Fetcher.BatchTooLarge e) {
      probes.forEach(probe -> warm(List.of(probe)));
    }
  }

  private void answer(List<Probe> probes, boolean forRows) {
    List<Probe> unknown = new ArrayList<>();
    pending.clear();
    PackedKey lastKey = null;
    for (Probe probe : probes) {
      lastKey = recallOrAsk(probe, alwaysWhole, unknown, forRows);
    }
    List<Probe> overflowed = askDatabase(unknown, forRows);
    if (!overflowed.isEmpty() && forRows) {
      unknown.clear();
      pending.clear();
      overflowed.forEach(probe -> recallOrAsk(probe, true, unknown, true));
      askDatabase(unknown, true);
      return;
    }
    Group last = probes.get(probes.size() - 1).answer;
    if (lastKey != null && last != null) {
      answers.finishBatch(lastKey, last);
    }
  }

  /** Returns the key under which the probe's answer is, or will be, kept. */
  private PackedKey recallOrAsk(Probe probe, boolean whole, List<Probe> unknown, boolean forRows) {
    PackedKey key = questions.keyOf(probe.key, whole);
    Group known = answers.get(key);
    if (known == Answers.TOO_MANY) {
      return forRows ? recallOrAsk(probe, true, unknown, true) : key;
    }
    if (known == null) {
      probe.ask = pending.computeIfAbsent(key, unused -> new Ask(probe.key, whole));
      unknown.add(probe);
    } else {
      probe.answer = known;
      boolean fromMissCache = known.size() == 0 && answers instanceof PartialCache;
      counters.add(fromMissCache ? Figure.MISS_CACHE_HITS : Figure.CACHE_HITS, forRows ? 1 : 0);
    }
    return key;
  }

  /** Answers the probes, but for those that it returns, whose groups were too large. */
  private List<Probe> askDatabase(List<Probe> probes, boolean forRows) {
    if (probes.isEmpty()) {
      return List.of();
    }
    fetcher.fetch(new ArrayList<>(pending.values()));
    int asked = 0;
    for (Map.Entry<PackedKey, Ask> entry : pending.entrySet()) {
      Ask ask = entry.getValue();
      if (ask.foundTooMany()) {
        answers.put(entry.getKey(), Answers.TOO_MANY);
      } else if (ask.refusal() == null) {
        keep(entry.getKey(), ask);
      }
      asked += ask.foundTooMany() ? 0 : 1;
    }
    List<Probe> overflowed = new ArrayList<>();
    for (Probe probe : probes) {
      Ask ask = requireNonNull(probe.ask);
      probe.ask = null;
      probe.failure = ask.refusal();
      if (ask.foundTooMany()) {
        overflowed.add(probe);
      } else {
        probe.answer = ask.answer();
      }
    }
    counters.add(forRows ? Figure.KEYS_ASKED : Figure.PRELOADED, asked);
    counters.add(Figure.CACHE_HITS, forRows ? probes.size() - overflowed.size() - asked : 0);
    return overflowed;
  }

  private void keep(PackedKey key, Ask ask) {
    Group group = ask.answer();
    answers.put(key, group);
    if (plan.config().mode != Mode.FULL) {
      counters.add(Figure.DUPLICATES, plan.filtersByKey() ? 0 : Math.max(0, group.size() - 1));
      if (recentAsks == null) {
        recentAsks = new int[RECENT_ASKS];
      }
      int slot = key.hashCode() & (RECENT_ASKS - 1);
      if (recentAsks[slot] == key.hashCode()) {
        counters.addRepeatedAsk(group.size() == 0);
      }
      recentAsks[slot] = key.hashCode();
    }
  }

  /** The key's group as the database has it now. It is not cached. */
  Group fetchNow(@Nullable Object[] key) throws SQLException {
    Ask ask = new Ask(key, false);
    fetcher.fetchOnce(List.of(ask));
    if (ask.refusal() != null) {
      throw ask.refusal();
    }
    return ask.answer();
  }

  /** The key's group as it is remembered, or null. */
  @Nullable Group recall(@Nullable Object[] key) {
    return answers.get(questions.keyOf(key, false));
  }

  /** Remembers a member that is there now, whoever inserted it. */
  void noteMember(@Nullable Object[] key, Group group) {
    answers.noteInsert();
    PackedKey packed = questions.keyOf(key, false);
    answers.put(packed, group);
    answers.finishBatch(packed, group);
  }

  @Override
  public List<Set<Leniency>> explain(List<@Nullable Object[]> misses) {
    return NearMisses.byAsking(plan, fetcher, misses);
  }

  @Override
  public void report(Counters counters) {
    answers.report(counters, evictionsBefore);
  }
}
