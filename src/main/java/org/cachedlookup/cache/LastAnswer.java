package org.cachedlookup.cache;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.cachedlookup.match.Group;
import org.cachedlookup.stats.Counters;
import org.jspecify.annotations.Nullable;

/** No cache: only the last key's answer, for the rows that repeat it. */
final class LastAnswer implements Answers {
  private static final int MOST_LARGE_GROUPS = 10_000;

  private final Map<String, Integer> questions = new HashMap<>();

  /** Says only how to ask, not what the answer is. */
  private final Set<PackedKey> largeGroups = new HashSet<>();

  private @Nullable PackedKey key;
  private @Nullable Group answer;

  @Override
  public int numberOf(String question) {
    return questions.computeIfAbsent(question, unused -> questions.size());
  }

  @Override
  public @Nullable Group get(PackedKey wanted) {
    return wanted.equals(key) ? answer : largeGroups.contains(wanted) ? TOO_MANY : null;
  }

  @Override
  public void put(PackedKey asked, Group group) {
    if (group == TOO_MANY && largeGroups.size() < MOST_LARGE_GROUPS) {
      largeGroups.add(asked);
    }
  }

  @Override
  public void finishBatch(PackedKey lastKey, Group group) {
    key = lastKey;
    answer = group;
  }

  @Override
  public void noteInsert() {
    key = null;
  }

  @Override
  public void report(Counters counters, long evictionsBefore) {}
}
