package org.cachedlookup.table;

/** Packed rows that can be found by address. */
public interface Rows {
  void open(long address, PackedRow row);
}
