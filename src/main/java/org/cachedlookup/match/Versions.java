package org.cachedlookup.match;

import java.util.List;
import org.cachedlookup.table.PackedRow;
import org.cachedlookup.table.RangeIndex;
import org.cachedlookup.table.Rows;
import org.jspecify.annotations.Nullable;

/** The rows of one member, whatever their ranges: its candidates that pass the NULL tests. */
public final class Versions implements RangeIndex.Visitor {
  private static final Object[] NO_KEY = {};

  private final List<Criterion> nullTests;
  private final @Nullable Criterion start;
  private final PackedRow row;
  private @Nullable Object earliest;
  private boolean found;

  private Versions(MatchPlan plan, @Nullable Criterion start, Candidates candidates) {
    nullTests = plan.where(criterion -> !criterion.condition().takesField());
    this.start = start;
    row = plan.newRow();
    candidates.offerEach(this);
  }

  public static boolean exist(MatchPlan plan, Candidates candidates) {
    return new Versions(plan, null, candidates).found;
  }

  /** Null when there is no version, or when one has an open start. */
  static @Nullable Object earliestStart(MatchPlan plan, Criterion start, Candidates candidates) {
    return new Versions(plan, start, candidates).earliest;
  }

  @Override
  public boolean offer(Rows rows, long address) {
    rows.open(address, row);
    if (!nullTests.stream().allMatch(test -> test.test(row, NO_KEY))) {
      return true;
    }
    found = true;
    if (start == null) {
      return false;
    }
    Object value = start.part().valueIn(row);
    if (value == null && start.config().nullIsOpen) {
      earliest = null;
      return false;
    }
    if (value != null && (earliest == null || start.compare(value, earliest) < 0)) {
      earliest = value;
    }
    return true;
  }

  @Override
  public boolean hasMatch() {
    return found;
  }
}
