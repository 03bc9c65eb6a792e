package org.cachedlookup.cache;

import java.util.Arrays;
import org.cachedlookup.value.Bytes;
import org.jspecify.annotations.Nullable;

/** A key's bytes, as a map key. */
final class PackedKey {
  private final byte[] bytes;
  private final int hash;

  PackedKey(Bytes key) {
    bytes = key.toArray();
    hash = (int) key.hash(0, key.length());
  }

  int length() {
    return bytes.length;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PackedKey && Arrays.equals(bytes, ((PackedKey) other).bytes);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
