package org.cachedlookup.file;

import org.cachedlookup.base.Limits;

/** The constants of the file format, which docs/file-format.md describes. */
final class Format {
  /** The high bit and the line ends show a transfer in text mode. */
  static final byte[] MAGIC = {(byte) 0x89, 'C', 'L', 'O', 'O', 'K', '\r', '\n'};

  static final int VERSION = 1;
  static final int PLAIN = 0;
  static final int ENCRYPTED = 1;
  static final int PREAMBLE_BYTES = MAGIC.length + 2 * Integer.BYTES + Seal.SALT_BYTES;

  /** A page that holds the largest row, with its length. */
  static final int MOST_BLOCK_BYTES = Limits.ROW_BYTES + 5;

  private Format() {}
}
