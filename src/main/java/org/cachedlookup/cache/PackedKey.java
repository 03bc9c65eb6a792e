package org.cachedlookup.cache;

import java.util.Arrays;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/** A key's bytes, as a map key. Most keys fit in the object itself, which saves a cache miss. */
final class PackedKey {
  private static final byte[] NO_REST = {};

  private final long start;
  private final byte[] rest;
  private final int length;
  private final int hash;

  PackedKey(Bytes key) {
    length = key.length();
    start = key.firstWord();
    rest = length > Long.BYTES ? Arrays.copyOfRange(key.array(), Long.BYTES, length) : NO_REST;
    hash = (int) key.hash(0, length);
  }

  int length() {
    return length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof PackedKey)) {
      return false;
    }
    PackedKey key = (PackedKey) other;
    return start == key.start && length == key.length && Arrays.equals(rest, key.rest);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
