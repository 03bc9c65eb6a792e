package org.cachedlookup.cache;

import static java.util.Objects.requireNonNull;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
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
  /** For fewer rows, a thread costs more than working alongside the database gains. */
  private static final int BACKGROUND_ROWS = 256;

  private final MatchPlan plan;
  private final Progress progress;
  private final Fetcher fetcher;
  private final Answers answers;
  private final Questions questions;
  private final Counters counters;
  private final boolean alwaysWhole;
  private final boolean mayUseBackground;
  private final long evictionsBefore;
  private final AskHistory history = new AskHistory();

  /** The round that was last sent to the background, until its answers have been kept. */
  private @Nullable Round inFlight;

  /** Shrinks when a batch's answers turn out too large. */
  private int batchSize;

  /** Keeps the compiler from dropping reads that are made only to fetch their cache lines. */
  @SuppressWarnings("UnusedVariable")
  private long touched;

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
    this.counters = counters;
    progress = session.progress();
    batchSize = session.config().batchSize;
    fetcher = new Fetcher(session, relation, plan);
    answers = cache == null ? new LastAnswer() : cache;
    questions = new Questions(plan, answers);
    alwaysWhole = questions.hasNoGroups() && plan.filtersByKey() && !plan.needsGroups();
    // Inserts and the other steps of a transaction need the connection, and their order kept.
    mayUseBackground = plan.config().insert == null && !session.database().isShared();
    evictionsBefore = answers.evictions();
  }

  /** Probes whose answers come from a round in the background, or else as they are wanted. */
  private final class Batch implements Prepared {
    private final List<Probe> probes;
    private final boolean forRows;
    private @Nullable Round early;
    private int position;

    Batch(List<Probe> probes, boolean forRows) {
      this.probes = probes;
      this.forRows = forRows;
      for (Probe probe : probes) {
        probe.answer = null;
        probe.whole = alwaysWhole;
      }
    }

    @Override
    public boolean isBeingFetched() {
      return early != null;
    }

    @Override
    public Candidates candidates(Probe probe) {
      if (early != null) {
        finish(early, true);
        early = null;
      }
      while (probe.answer == null) {
        answerFrom(position);
      }
      Group answer = probe.answer;
      probe.answer = null;
      position++;
      if (probe.failure != null) {
        throw probe.failure;
      }
      return answer;
    }

    /** Returns how many probes it has tried to answer, which is none if that was too many. */
    int answerFrom(int start) {
      List<Probe> some = probes.subList(start, Math.min(probes.size(), start + batchSize));
      Round round = begin(some, null, forRows);
      if (!round.asks.isEmpty()) {
        if (inFlight != null) {
          Waits.get(inFlight.fetched, progress);
        }
        round.fetched = CompletableFuture.completedFuture(round.fetch(fetcher));
      }
      return finish(round, forRows) ? some.size() : 0;
    }
  }

  @Override
  public Prepared prepare(Probe[] probes, int count) {
    Batch batch = new Batch(Arrays.asList(probes).subList(0, count), true);
    if (mayUseBackground && count >= BACKGROUND_ROWS && count <= batchSize) {
      Round round = begin(batch.probes, inFlight, true);
      if (round.waiting.isEmpty()) {
        finish(round, true);
      } else {
        round.fetched =
            (inFlight == null ? round : inFlight)
                .fetched.thenApplyAsync(
                    before -> round.fetch(fetcher), task -> Waits.start("asking", task));
        inFlight = round;
        batch.early = round;
      }
    }
    return batch;
  }

  /** Nothing is asked until an answer is wanted. */
  Prepared askLater(List<Probe> probes) {
    return new Batch(probes, true);
  }

  /** Fetches hot keys into the cache; they count as no row's. */
  void warm(List<Probe> probes) {
    Batch batch = new Batch(probes, false);
    for (int done = 0; done < probes.size(); ) {
      done += batch.answerFrom(done);
    }
  }

  /** Answers what is remembered, and gathers the other keys unless the round before asks them. */
  private Round begin(List<Probe> probes, @Nullable Round before, boolean forRows) {
    Probe[] open = probes.stream().filter(probe -> probe.answer == null).toArray(Probe[]::new);
    PackedKey[] keys = new PackedKey[open.length];
    @Nullable Group[] known = new Group[open.length];
    // Short passes, so that the processor waits for the memory of several keys at once.
    for (int i = 0; i < open.length; i++) {
      keys[i] = questions.keyOf(open[i].key, open[i].whole);
    }
    for (int i = 0; i < open.length; i++) {
      known[i] = answers.get(keys[i]);
    }
    for (Group group : known) {
      touched += group == null ? 0 : group.touch();
    }
    Round round = new Round(open.length);
    for (int i = 0; i < open.length; i++) {
      round.last = open[i];
      round.lastKey = answerOrAsk(open[i], keys[i], known[i], round, before, forRows);
    }
    return round;
  }

  /** Returns the key under which the probe's answer is, or will be, kept. */
  private PackedKey answerOrAsk(
      Probe probe,
      PackedKey key,
      @Nullable Group known,
      Round round,
      @Nullable Round before,
      boolean forRows) {
    if (known == Answers.TOO_MANY) {
      probe.whole = true;
      PackedKey whole = questions.keyOf(probe.key, true);
      return forRows ? answerOrAsk(probe, whole, answers.get(whole), round, before, true) : key;
    } else if (known != null) {
      probe.answer = known;
      boolean fromMissCache = known == Group.EMPTY && answers instanceof PartialCache;
      counters.add(fromMissCache ? Figure.MISS_CACHE_HITS : Figure.CACHE_HITS, forRows ? 1 : 0);
      return key;
    }
    Ask ask = before == null || plan.config().mode == Mode.NONE ? null : before.asks.get(key);
    probe.ask =
        ask != null
            ? ask
            : round.asks.computeIfAbsent(key, unused -> new Ask(probe.key, probe.whole));
    round.waiting.add(probe);
    return key;
  }

  /**
   * Keeps the round's answers and hands them out. A probe gets none if its group was too large, nor
   * if all answers together were: then this returns false.
   */
  private boolean finish(Round round, boolean forRows) {
    boolean fetched = Waits.get(round.fetched, progress);
    inFlight = inFlight == round ? null : inFlight;
    if (!fetched) {
      batchSize = Math.max(1, round.asks.size() / 4);
      return false;
    }
    int asked = 0;
    for (Map.Entry<PackedKey, Ask> entry : round.asks.entrySet()) {
      asked += keep(entry.getKey(), entry.getValue()) ? 1 : 0;
    }
    int answered = 0;
    for (Probe probe : round.waiting) {
      Ask ask = requireNonNull(probe.ask);
      probe.ask = null;
      probe.answer = ask.answer();
      probe.failure = probe.answer == null ? null : ask.refusal();
      probe.whole |= ask.foundTooMany();
      answered += probe.answer == null ? 0 : 1;
    }
    counters.add(forRows ? Figure.KEYS_ASKED : Figure.PRELOADED, asked);
    counters.add(Figure.CACHE_HITS, forRows ? answered - asked : 0);
    if (round.last != null
        && round.lastKey != null
        && round.last.answer != null
        && round.last.failure == null) {
      answers.finishBatch(round.lastKey, round.last.answer);
    }
    return true;
  }

  /** Returns whether the key got its answer. */
  private boolean keep(PackedKey key, Ask ask) {
    Group group = ask.answer();
    if (ask.refusal() == null) {
      answers.put(key, group == null ? Answers.TOO_MANY : group);
    }
    if (group != null && plan.config().mode != Mode.FULL) {
      counters.add(Figure.DUPLICATES, plan.filtersByKey() ? 0 : Math.max(0, group.size() - 1));
      if (history.isRepeat(key)) {
        counters.addRepeatedAsk(group.size() == 0);
      }
    }
    return group != null;
  }

  @Override
  public void settle() {
    while (inFlight != null && !Waits.isDone(inFlight.fetched, 1000)) {
      // A round is left in flight only by a run that is stopping, which has cancelled its query.
    }
  }

  /** The key's group as the database has it now. It is not cached. */
  Group fetchNow(@Nullable Object[] key) throws SQLException {
    Ask ask = new Ask(key, false);
    fetcher.fetchOnce(List.of(ask));
    if (ask.refusal() != null) {
      throw ask.refusal();
    }
    return requireNonNull(ask.answer());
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
    settle();
    return NearMisses.byAsking(plan, fetcher, misses);
  }

  @Override
  public void report(Counters counters) {
    answers.report(counters, evictionsBefore);
  }
}
