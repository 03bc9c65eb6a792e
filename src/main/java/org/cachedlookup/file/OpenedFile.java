package org.cachedlookup.file;

import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Progress;
import org.cachedlookup.table.Longs;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;

/**
 * A cache file whose header has been read. The rows come from the same open file, so they belong to
 * that header even if the file is replaced meanwhile.
 */
public final class OpenedFile implements AutoCloseable {
  private final String name;
  private final DataInputStream in;
  private final long size;
  private final Seal seal;
  private final Header header;
  private long left;

  /** Takes over the stream. */
  OpenedFile(String name, InputStream stream, long size, String passphrase)
      throws IOException, GeneralSecurityException {
    this.name = name;
    this.in = new DataInputStream(stream);
    this.size = size;
    byte[] preamble = in.readNBytes(Format.PREAMBLE_BYTES);
    left = size - preamble.length;
    seal = sealOf(name, preamble, passphrase);
    byte[] first = readBlock(passphrase.isEmpty() ? "file.damaged" : "file.wrongPassphrase");
    try {
      header = new Header(first);
    } catch (IllegalArgumentException | IOException e) {
      throw damaged();
    }
    if (!header.fits(size)) {
      throw damaged();
    }
  }

  /** Whether the bytes start as a cache file does, as far as they go. */
  static boolean startsLikeOne(byte[] start) {
    int length = Math.min(start.length, Format.MAGIC.length);
    return Arrays.equals(start, 0, length, Format.MAGIC, 0, length);
  }

  private static Seal sealOf(String name, byte[] preamble, String passphrase)
      throws GeneralSecurityException {
    if (!startsLikeOne(preamble)) {
      throw new BadFileException("file.foreign", name);
    } else if (preamble.length < Format.PREAMBLE_BYTES) {
      throw new BadFileException("file.damaged", name);
    }
    ByteBuffer fields = ByteBuffer.wrap(preamble).position(Format.MAGIC.length);
    int version = fields.getInt();
    int protection = fields.getInt();
    if (version > Format.VERSION) {
      throw new BadFileException("file.newer", name, version, Format.VERSION);
    } else if (version < 1 || (protection != Format.PLAIN && protection != Format.ENCRYPTED)) {
      throw new BadFileException("file.damaged", name);
    } else if (passphrase.isEmpty() != (protection == Format.PLAIN)) {
      throw new BadFileException(
          passphrase.isEmpty() ? "file.needsPassphrase" : "file.notEncrypted", name);
    }
    return new Seal(
        preamble, passphrase, Arrays.copyOfRange(preamble, fields.position(), preamble.length));
  }

  public Header header() {
    return header;
  }

  public long size() {
    return size;
  }

  /**
   * Reads the rest of the file into the storage, checking every block. What outgrows the heap goes
   * to the storage's own temporary file: this one is never mapped, so it can always be replaced.
   *
   * @throws BadFileException when the file is damaged
   */
  public Table readTable(Storage newStorage, Progress progress) {
    return Table.filling(
        newStorage,
        storage -> {
          try {
            RowStore.Builder rows = new RowStore.Builder(storage, header.columns().size());
            for (int page = 0; page < header.pageCount; page++) {
              progress.checkNotStopped();
              rows.addPage(readBlock("file.damaged"), page == 0 ? header.rowCount() : 0);
            }
            Table table =
                new Table(
                    header.columns(), rows.build(), header.origin(), storage, header.created());
            Longs slots = readLongs(storage.longs(header.slotCount), progress);
            Longs groups = readLongs(storage.longs(header.groupLongs), progress);
            if (left != 0) {
              throw damaged();
            }
            if (!header.indexShape.isEmpty()) {
              table.addStoredIndex(header.indexShape, slots, groups, header.keyCount);
            }
            return table;
          } catch (IOException | GeneralSecurityException e) {
            throw new LookupException(Messages.get("file.cannotRead", name, e), e);
          }
        });
  }

  private Longs readLongs(Longs longs, Progress progress)
      throws IOException, GeneralSecurityException {
    for (long start = 0; start < longs.size(); start += Longs.CHUNK) {
      progress.checkNotStopped();
      LongBuffer chunk = longs.chunkAt(start);
      byte[] bytes = readBlock("file.damaged");
      if (bytes.length != chunk.remaining() * Long.BYTES) {
        throw damaged();
      }
      chunk.put(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer());
    }
    return longs;
  }

  private byte[] readBlock(String mismatchKey) throws IOException, GeneralSecurityException {
    try {
      int length = in.readInt();
      left -= Integer.BYTES + (long) length + seal.trailerBytes();
      if (length <= 0 || length > Format.MOST_BLOCK_BYTES || left < 0) {
        throw damaged();
      }
      byte[] content = seal.read(length, in);
      if (content == null) {
        throw new BadFileException(mismatchKey, name);
      }
      return content;
    } catch (EOFException e) {
      throw damaged();
    }
  }

  private BadFileException damaged() {
    return new BadFileException("file.damaged", name);
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw new LookupException(Messages.get("file.cannotRead", name, e), e);
    }
  }
}
