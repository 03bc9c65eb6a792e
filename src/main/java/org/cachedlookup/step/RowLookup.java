package org.cachedlookup.step;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.Inserter;
import org.cachedlookup.cache.Probe;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.host.RowOutput;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.match.Selection;
import org.cachedlookup.settings.InsertConfig;
import org.cachedlookup.settings.NoMatch;
import org.cachedlookup.settings.NoMatchConfig;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.stats.Tally;
import org.jspecify.annotations.Nullable;

/** Looks up batches of rows and sends each on its way, in input order. One for each step copy. */
final class RowLookup {
  private final MatchPlan plan;
  private final Finder finder;
  private final @Nullable Inserter inserter;
  private final @Nullable MemberValues memberValues;
  private final NoMatchConfig noMatch;
  private final RowInput input;
  private final RowOutput output;
  private final boolean hasErrorHop;
  private final Counters counters;
  private final Tally tally;
  private final KeyReader keys;
  private final OutputRows rows;
  private final Selection selection;
  private final MissSample misses;
  private final StepHost host;
  private RowBatch current;
  private RowBatch next;

  RowLookup(Reference.Opened reference, StepHost host, Counters counters, Tally tally) {
    this.counters = counters;
    this.tally = tally;
    plan = reference.plan;
    finder = reference.finder;
    inserter = reference.inserter;
    noMatch = plan.config().noMatch;
    input = host.input();
    output = host.output();
    hasErrorHop = host.hasErrorHop();
    keys = new KeyReader(plan, input.fields());
    rows = new OutputRows(plan, input);
    InsertConfig insert = plan.config().insert;
    memberValues =
        inserter == null || insert == null
            ? null
            : new MemberValues(insert, inserter.valueColumns(), input.fields());
    selection = new Selection(plan);
    misses = new MissSample(plan);
    this.host = host;
    current = new RowBatch(plan);
    next = new RowBatch(plan);
    output.declare(rows.fields());
  }

  /**
   * Handles a batch. While the database is busy with one, the next is taken and prepared, if its
   * rows are waiting already.
   */
  void process(Object[][] taken, int count, Backlog backlog) {
    current.prepare(taken, count, keys, input, finder);
    while (current.size() > 0) {
      int more =
          current.isBeingFetched() && !host.isStopped()
              ? backlog.take(taken, taken.length, false)
              : 0;
      next.prepare(taken, Math.max(0, more), keys, input, finder);
      for (int i = 0; i < current.size(); i++) {
        route(current.row(i), current.probe(i), current.outcome(i));
      }
      RowBatch done = current;
      current = next;
      next = done;
    }
  }

  private void route(Object[] row, Probe probe, KeyReader.Outcome outcome) {
    counters.increment(Figure.ROWS);
    try {
      if (outcome == KeyReader.Outcome.FAILED) {
        throw requireNonNull(probe.failure);
      } else if (outcome == KeyReader.Outcome.SEARCHABLE) {
        selection.choose(probe.key, current.candidates(probe));
        if (selection.size() > 0) {
          emitMatches(row, false);
          counters.increment(Figure.MATCHES);
          return;
        }
      }
      routeUnmatched(row, probe, outcome);
    } catch (RowException e) {
      counters.increment(Figure.ERRORS);
      reject(row, e);
    }
  }

  private void emitMatches(Object[] row, boolean inserted) {
    if (selection.size() == 1) {
      output.emit(rows.matched(row, selection.row(0), inserted));
      return;
    }
    // All are made first, so that a value which does not convert fails the row whole.
    List<Object[]> all = new ArrayList<>(selection.size());
    for (int i = 0; i < selection.size(); i++) {
      all.add(rows.matched(rows.copy(row), selection.row(i), inserted));
    }
    all.forEach(output::emit);
  }

  private void routeUnmatched(Object[] row, Probe probe, KeyReader.Outcome outcome) {
    boolean nullKey = outcome == KeyReader.Outcome.NULL || (inserter != null && hasNull(probe));
    NoMatch action = nullKey ? noMatch.nullKeyAction : noMatch.action;
    if (action == NoMatch.INSERT) {
      insert(row, probe, outcome);
      return;
    }
    Object[] kept = action == NoMatch.KEEP ? rows.unmatched(row, nullKey) : row;
    if (!nullKey) {
      misses.offer(probe.key);
    }
    countNoMatch(nullKey);
    if (action == NoMatch.KEEP) {
      output.emit(kept);
    } else if (action == NoMatch.REDIRECT) {
      output.emitNoMatch(row);
    } else if (action == NoMatch.FAIL) {
      // Once the run has failed it counts as stopped, and asks nothing more.
      explainMisses();
      throw LookupException.of(
          nullKey ? "noMatch.nullKey" : "noMatch.failed", keys.describe(input, row));
    } else if (action == NoMatch.ERROR) {
      reject(
          row,
          new RowException(
              nullKey ? RowException.Code.NULL_KEY : RowException.Code.NO_MATCH,
              Messages.get("noMatch.row", keys.describe(input, row))));
    }
  }

  private boolean hasNull(Probe probe) {
    return plan.equalities().stream().anyMatch(equality -> probe.key[equality.number()] == null);
  }

  private void countNoMatch(boolean nullKey) {
    counters.increment(Figure.NO_MATCHES);
    counters.add(Figure.NULL_KEYS, nullKey ? 1 : 0);
    if (noMatch.mostRows != Long.MAX_VALUE
        && (!nullKey || noMatch.limitsNullKeys)
        && tally.countAgainstLimit(1) > noMatch.mostRows) {
      explainMisses();
      throw LookupException.of("noMatch.tooMany", noMatch.mostRows);
    }
  }

  private void insert(Object[] row, Probe probe, KeyReader.Outcome outcome) {
    if (outcome == KeyReader.Outcome.IMPOSSIBLE) {
      throw new RowException(
          RowException.Code.INSERT_REFUSED,
          Messages.get("insert.cannotHold", keys.describe(input, row)));
    }
    Inserter.Member member =
        requireNonNull(inserter)
            .ensure(probe.key, () -> requireNonNull(memberValues).of(input, row));
    counters.add(Figure.INSERTED, member.inserted ? 1 : 0);
    selection.choose(probe.key, member.rows);
    if (selection.size() == 0) {
      throw new RowException(
          RowException.Code.NO_MATCH, Messages.get("insert.notCovered", keys.describe(input, row)));
    }
    emitMatches(row, member.inserted);
    if (member.inserted) {
      countNoMatch(false);
    } else {
      counters.increment(Figure.MATCHES);
    }
  }

  private void reject(Object[] row, RowException failure) {
    if (!hasErrorHop) {
      throw new LookupException(String.valueOf(failure.getMessage()));
    }
    output.emitError(row, failure, keys.fieldNames());
  }

  /** Adds what explains this copy's misses, unless another copy has explained its own. */
  void explainMisses() {
    if (!misses.isEmpty() && tally.claimExplaining()) {
      tally.advise(misses.advice(finder));
    }
  }
}
