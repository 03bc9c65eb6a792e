package org.cachedlookup.cache;

/** Recognises most keys that are sent a second time, for the advice on modes. */
final class AskHistory {
  private static final int REMEMBERED = 1 << 14;

  private final int[] hashes = new int[REMEMBERED];

  boolean isRepeat(PackedKey key) {
    int slot = key.hashCode() & (REMEMBERED - 1);
    boolean seen = hashes[slot] == key.hashCode();
    hashes[slot] = key.hashCode();
    return seen;
  }
}
