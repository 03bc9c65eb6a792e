package org.cachedlookup.cache;

import org.cachedlookup.match.Group;
import org.cachedlookup.stats.Counters;
import org.jspecify.annotations.Nullable;

/** What is remembered of the database's answers. "Not known" is null; "known missing" is empty. */
interface Answers {
  /** Stands for an equality key whose group is too large to keep. */
  Group TOO_MANY = Group.of(new byte[0], -1);

  /** A small number for a kind of question, so that lookups which ask alike share their answers. */
  int numberOf(String question);

  @Nullable Group get(PackedKey key);

  void put(PackedKey key, Group answer);

  /** Told of the last row of each batch. */
  default void finishBatch(PackedKey lastKey, Group answer) {}

  /** Stops trusting misses, one of which may be another spelling of a member just added. */
  void noteInsert();

  void report(Counters counters, long evictionsBefore);

  default long evictions() {
    return 0;
  }
}
