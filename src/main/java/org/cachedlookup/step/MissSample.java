package org.cachedlookup.step;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.Leniency;
import org.cachedlookup.match.MatchPlan;
import org.jspecify.annotations.Nullable;

/** The first few different keys that found nothing, kept to explain the misses at the end. */
final class MissSample {
  private static final int SIZE = 50;

  /** A run that repeats a few misses must not keep paying for the sample. */
  private static final int MOST_OFFERS = 5000;

  private final Map<String, @Nullable Object[]> keys = new LinkedHashMap<>();
  private final MatchPlan plan;
  private int offersLeft;

  MissSample(MatchPlan plan) {
    this.plan = plan;
    offersLeft = plan.equalities().stream().anyMatch(Leniency::mayExplain) ? MOST_OFFERS : 0;
  }

  void offer(@Nullable Object[] key) {
    if (offersLeft > 0
        && plan.criteria().stream()
            .noneMatch(each -> each.part().kind().isText() && each.rulesOut(key[each.number()]))) {
      keys.putIfAbsent(plan.describe(key), key.clone());
      offersLeft = keys.size() == SIZE ? 0 : offersLeft - 1;
    }
  }

  boolean isEmpty() {
    return keys.isEmpty();
  }

  List<String> advice(Finder finder) {
    return Leniency.advice(finder.explain(new ArrayList<>(keys.values())));
  }
}
