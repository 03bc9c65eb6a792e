package org.cachedlookup.step;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.CipherInputStream;
import javax.crypto.CipherOutputStream;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.table.TemporaryFiles;
import org.jspecify.annotations.Nullable;

/**
 * Rows kept in a temporary file: all are written, then all are read. They may be those of an
 * encrypted cache, so the file is under a key that never leaves memory.
 */
final class Spool {
  private static final int BUFFER_BYTES = 1 << 16;

  private final FileChannel channel;
  private final SecretKey key;
  private final DataOutputStream out;
  private @Nullable DataInputStream in;
  private long rows;

  Spool() throws IOException, GeneralSecurityException {
    key = KeyGenerator.getInstance("AES").generateKey();
    Cipher cipher = cipher(key, Cipher.ENCRYPT_MODE);
    channel = TemporaryFiles.open(".spool");
    out =
        new DataOutputStream(
            new BufferedOutputStream(
                new CipherOutputStream(Channels.newOutputStream(channel), cipher), BUFFER_BYTES));
  }

  /** A counter from zero is safe because the key serves one file. */
  private static Cipher cipher(SecretKey key, int mode) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
    cipher.init(mode, key, new IvParameterSpec(new byte[cipher.getBlockSize()]));
    return cipher;
  }

  void write(RowInput input, Object[] row) throws IOException {
    input.write(row, out);
    rows++;
  }

  boolean isEmpty() {
    return rows == 0;
  }

  Object[] read(RowInput input) throws IOException, GeneralSecurityException {
    if (in == null) {
      out.flush();
      InputStream file =
          new BufferedInputStream(Channels.newInputStream(channel.position(0)), BUFFER_BYTES);
      in =
          new DataInputStream(
              new BufferedInputStream(
                  new CipherInputStream(file, cipher(key, Cipher.DECRYPT_MODE)), BUFFER_BYTES));
    }
    rows--;
    return input.read(in);
  }

  void close() throws IOException {
    channel.close();
  }
}
