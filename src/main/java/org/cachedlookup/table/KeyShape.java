package org.cachedlookup.table;

import java.util.Arrays;
import java.util.List;
import org.cachedlookup.value.Bytes;

/** The columns of an equality key, which turn a row into canonical bytes. */
public final class KeyShape {
  private final KeyPart[] parts;

  public KeyShape(List<KeyPart> parts) {
    this.parts = parts.toArray(KeyPart[]::new);
  }

  /** Appends the row's key. */
  public void write(PackedRow row, Bytes out) {
    for (KeyPart part : parts) {
      if (part.isVerbatim()) {
        row.copyCell(part.cell(), out);
      } else {
        part.write(part.valueIn(row), out);
      }
    }
  }

  /** Whether the row has the key that stands in {@code keys} from {@code start} to {@code end}. */
  boolean matches(PackedRow row, Bytes keys, int start, int end, Bytes scratch) {
    int at = start;
    for (KeyPart part : parts) {
      int size = part.keepsKind() ? row.matchCell(part.cell(), keys.array(), at, end) : -1;
      if (size < 0 && !part.isVerbatim()) {
        // The row may spell the same value otherwise.
        scratch.clear();
        part.write(part.valueIn(row), scratch);
        size = scratch.length();
        size =
            size <= end - at && Arrays.equals(scratch.array(), 0, size, keys.array(), at, at + size)
                ? size
                : -1;
      }
      if (size < 0) {
        return false;
      }
      at += size;
    }
    return true;
  }

  @Override
  public String toString() {
    return Arrays.toString(parts);
  }
}
