package org.cachedlookup.table;

import java.util.Arrays;
import java.util.List;
import org.cachedlookup.value.Bytes;

/** The columns of an equality key, which turn a row into canonical bytes. */
public final class KeyShape {
  private final KeyPart[] parts;
  private final boolean verbatim;

  public KeyShape(List<KeyPart> parts) {
    this.parts = parts.toArray(KeyPart[]::new);
    verbatim = parts.stream().allMatch(KeyPart::isVerbatim);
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
    if (!verbatim) {
      scratch.clear();
      write(row, scratch);
      return Arrays.equals(scratch.array(), 0, scratch.length(), keys.array(), start, end);
    }
    int at = start;
    for (KeyPart part : parts) {
      int size = row.matchCell(part.cell(), keys.array(), at, end);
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
