package org.cachedlookup.stats;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The statistics of the latest runs in this process, for the dialog. */
public final class LastRuns {
  private static final int KEPT = 200;
  private static final Map<List<String>, Statistics> RUNS = new LinkedHashMap<>();

  private LastRuns() {}

  public static synchronized @Nullable Statistics of(String transformationName, String stepName) {
    return RUNS.get(List.of(transformationName, stepName));
  }

  public static synchronized void record(
      String transformationName, String stepName, Statistics statistics) {
    RUNS.remove(List.of(transformationName, stepName));
    RUNS.put(List.of(transformationName, stepName), statistics);
    if (RUNS.size() > KEPT) {
      RUNS.remove(RUNS.keySet().iterator().next());
    }
  }
}
