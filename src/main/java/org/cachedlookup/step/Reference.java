package org.cachedlookup.step;

import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.FullFinder;
import org.cachedlookup.cache.Inserter;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/** A lookup's source, for one step copy. */
interface Reference {
  /** An opened reference. */
  final class Opened {
    final MatchPlan plan;
    final Finder finder;
    final @Nullable Inserter inserter;

    Opened(MatchPlan plan, Finder finder, @Nullable Inserter inserter) {
      this.plan = plan;
      this.finder = finder;
      this.inserter = inserter;
    }

    /** A table with no database behind it. */
    static Opened offline(LookupConfig config, Table table, StepHost host, Counters counters) {
      MatchPlan plan = new MatchPlan(config, table.columns(), table.origin());
      Finder finder = new FullFinder(plan, table, null, host, counters);
      BaseStep.logSpill(table, host);
      return new Opened(plan, finder, null);
    }
  }

  /** Checks what it can before rows move, and returns the plan if the columns are known by then. */
  default @Nullable MatchPlan check() {
    return null;
  }

  /** Loads whatever the mode loads. */
  Opened open(Backlog backlog);

  /** Whether this copy's cache is its own rather than the step's. */
  default boolean hasOwnCache() {
    return false;
  }

  /** Called from other threads. */
  default void cancel() {}

  default void close() {}
}
