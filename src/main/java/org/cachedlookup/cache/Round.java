package org.cachedlookup.cache;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.cachedlookup.source.Ask;
import org.cachedlookup.source.Fetcher;
import org.jspecify.annotations.Nullable;

/** The distinct keys that one trip to the database asks, and the probes that wait for them. */
final class Round {
  final Map<PackedKey, Ask> asks;
  final List<Probe> waiting = new ArrayList<>();

  /** The last probe of the round's batch, and the key of its answer. */
  @Nullable Probe last;

  @Nullable PackedKey lastKey;

  /** False when the answers were too large to hold together. */
  CompletableFuture<Boolean> fetched = CompletableFuture.completedFuture(true);

  Round(int probes) {
    asks = new LinkedHashMap<>(probes);
  }

  boolean fetch(Fetcher fetcher) {
    try {
      fetcher.fetch(new ArrayList<>(asks.values()));
      return true;
    } catch (Fetcher.BatchTooLarge e) {
      return false;
    }
  }
}
