package org.cachedlookup.match;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.base.Limits;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.RowException;
import org.cachedlookup.settings.Multiple;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.Rows;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Inexact;
import org.cachedlookup.value.Kind;
import org.jspecify.annotations.Nullable;

/** Tests candidates against a key and keeps those that the row gets. One for each thread. */
public final class Selection implements RangeIndex.Visitor {
  private static final long NOTHING_FOUND = -1;
  private static final long CONFLICT = -2;

  private final MatchPlan plan;
  private final Criterion[] filters;
  private final int bounds;
  private final Multiple multiple;
  private final boolean remembers;
  private final List<PackedRow> all = new ArrayList<>();
  private @Nullable Object[] key = {};
  private PackedRow best;
  private PackedRow next;
  private boolean found;
  private boolean conflict;

  public Selection(MatchPlan plan) {
    this.plan = plan;
    filters = plan.filters().toArray(Criterion[]::new);
    bounds = plan.bounds().size();
    multiple = plan.config().multiple;
    remembers = plan.hasOneVerdictForGroup();
    best = plan.newRow();
    next = plan.newRow();
  }

  /** Forgets the last key's rows. */
  public void start(@Nullable Object[] newKey) {
    key = newKey;
    found = false;
    conflict = false;
    if (multiple == Multiple.ALL) {
      all.clear();
    }
  }

  /**
   * Finds the key's rows.
   *
   * @throws RowException when there are several that the settings do not allow
   */
  public void choose(@Nullable Object[] newKey, Candidates candidates) {
    start(newKey);
    if (candidates.size() <= 1) {
      candidates.offerEach(this);
    } else if (remembers) {
      recallOrScan(candidates);
    } else {
      search(candidates);
    }
    if (!found && plan.config().fallBackToEarliest) {
      fallBackToEarliest(candidates);
    }
    if (conflict) {
      throw all.size() > Limits.MATCHES
          ? new RowException(
              RowException.Code.SEVERAL_MATCHES,
              Messages.get("match.tooMany", plan.describe(newKey), Limits.MATCHES))
          : new RowException(
              RowException.Code.SEVERAL_MATCHES,
              Messages.get("match.several", plan.describe(newKey)));
    }
    if (all.size() > 1) {
      all.sort(plan.ordering());
    }
  }

  private void search(Candidates candidates) {
    if (bounds == 0) {
      candidates.offerEach(this);
    } else {
      candidates.offerInRange(
          plan.rankOf(key, 0), bounds > 1 ? plan.rankOf(key, 1) : 0, plan.best(), this);
    }
  }

  private void recallOrScan(Candidates candidates) {
    long verdict = candidates.recall(plan);
    if (verdict == Candidates.FORGOTTEN) {
      candidates.offerEach(this);
      candidates.remember(plan, conflict ? CONFLICT : found ? best.address() + 1 : NOTHING_FOUND);
    } else if (verdict > 0) {
      offer(candidates.rows(), verdict - 1);
    } else {
      conflict = verdict == CONFLICT;
    }
  }

  /** Searches again from the first version's start, if the key lies before it. */
  private void fallBackToEarliest(Candidates candidates) {
    for (Criterion start : filters) {
      if (start.condition().isStart()) {
        Object earliest = Versions.earliestStart(plan, start, candidates);
        if (earliest != null && start.compare(earliest, requireNonNull(key[start.number()])) >= 0) {
          key = key.clone();
          key[start.number()] = Inexact.beside(earliest, 1);
          search(candidates);
        }
        return;
      }
    }
  }

  @Override
  public boolean offer(Rows rows, long address) {
    if (conflict) {
      return false;
    }
    rows.open(address, next);
    for (Criterion filter : filters) {
      if (!filter.test(next, key)) {
        return true;
      }
    }
    if (multiple == Multiple.ALL) {
      all.add(next);
      next = plan.newRow();
      conflict = all.size() > Limits.MATCHES;
    } else if (!found || replacesBest()) {
      PackedRow spare = best;
      best = next;
      next = spare;
    }
    found = true;
    return !conflict;
  }

  private boolean replacesBest() {
    if (multiple == Multiple.FAIL && !agree(best, next)) {
      conflict = true;
      return false;
    }
    return plan.ordering().compare(next, best) < 0 == (multiple != Multiple.LAST);
  }

  private boolean agree(PackedRow left, PackedRow right) {
    for (int i = 0; i < plan.config().returns.size(); i++) {
      int cell = plan.returnedCell(i);
      if (left.compareCell(cell, right) != 0) {
        Kind kind = plan.columns().get(cell).kind();
        Object first = left.value(cell, kind);
        Object second = right.value(cell, kind);
        if (first == null || second == null || kind.compare(first, second) != 0) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public boolean hasMatch() {
    return found;
  }

  public int size() {
    return multiple == Multiple.ALL ? all.size() : found ? 1 : 0;
  }

  public PackedRow row(int number) {
    return multiple == Multiple.ALL ? all.get(number) : best;
  }

  /** The fewest of the rows offered so far among which {@link #choose} has the same outcome. */
  public Group kept() {
    Bytes bytes = new Bytes();
    for (int i = 0; i < size(); i++) {
      row(i).copyPrefixed(bytes);
    }
    boolean hasRival = conflict && multiple == Multiple.FAIL;
    if (hasRival) {
      next.copyPrefixed(bytes);
    }
    return Group.of(bytes.toArray(), size() + (hasRival ? 1 : 0));
  }
}
