package org.cachedlookup.file;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import org.cachedlookup.base.Progress;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.Longs;
import org.cachedlookup.table.Table;
import org.jspecify.annotations.Nullable;

/** Writes a table in the cache file format. */
final class TableWriter {
  private final DataOutputStream out;
  private final Seal seal;
  private final Progress progress;

  /** Writes the preamble. */
  TableWriter(OutputStream stream, String passphrase, Progress progress)
      throws IOException, GeneralSecurityException {
    this.out = new DataOutputStream(new BufferedOutputStream(stream));
    this.progress = progress;
    byte[] salt = new byte[Seal.SALT_BYTES];
    if (!passphrase.isEmpty()) {
      new SecureRandom().nextBytes(salt);
    }
    byte[] preamble =
        ByteBuffer.allocate(Format.PREAMBLE_BYTES)
            .put(Format.MAGIC)
            .putInt(Format.VERSION)
            .putInt(passphrase.isEmpty() ? Format.PLAIN : Format.ENCRYPTED)
            .put(salt)
            .array();
    seal = new Seal(preamble, passphrase, salt);
    out.write(preamble);
  }

  void write(Table table, @Nullable KeyIndex index, Stamp stamp)
      throws IOException, GeneralSecurityException {
    writeBlock(ByteBuffer.wrap(new Header(table, index, stamp).toBytes()));
    for (int page = 0; page < table.rows().pageCount(); page++) {
      writeBlock(table.rows().page(page));
    }
    if (index != null) {
      writeLongs(index.slots());
      writeLongs(index.groups());
    }
    out.flush();
  }

  private void writeLongs(Longs longs) throws IOException, GeneralSecurityException {
    ByteBuffer block =
        ByteBuffer.allocate((int) Math.min(Longs.CHUNK, longs.size()) * Long.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN);
    for (long start = 0; start < longs.size(); start += Longs.CHUNK) {
      LongBuffer chunk = longs.chunkAt(start);
      block.clear().limit(chunk.remaining() * Long.BYTES).asLongBuffer().put(chunk);
      writeBlock(block);
    }
  }

  private void writeBlock(ByteBuffer content) throws IOException, GeneralSecurityException {
    progress.checkNotStopped();
    out.writeInt(content.remaining());
    seal.write(content, out);
  }
}
