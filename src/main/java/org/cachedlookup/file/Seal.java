package org.cachedlookup.file;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.text.Normalizer;
import java.util.zip.CRC32C;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Protects each block of a file: with a checksum, or with AES-GCM under a passphrase. Both cover
 * the preamble and the block's number, so a block is good only in its own place.
 */
final class Seal {
  static final int SALT_BYTES = 16;

  private static final int TAG_BYTES = 16;
  private static final int NONCE_BYTES = 12;
  private static final int KEY_BITS = 256;
  private static final int ITERATIONS = 210_000;

  private final byte[] preamble;
  private final @Nullable SecretKey key;
  private final @Nullable Cipher cipher;
  private long block;

  /** A checksum where the passphrase is empty. The salt is new for each file, and so is the key. */
  Seal(byte[] preamble, String passphrase, byte[] salt) throws GeneralSecurityException {
    this.preamble = preamble;
    if (passphrase.isEmpty()) {
      key = null;
      cipher = null;
    } else {
      char[] composed = Normalizer.normalize(passphrase, Normalizer.Form.NFC).toCharArray();
      PBEKeySpec derivation = new PBEKeySpec(composed, salt, ITERATIONS, KEY_BITS);
      key =
          new SecretKeySpec(
              SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
                  .generateSecret(derivation)
                  .getEncoded(),
              "AES");
      cipher = Cipher.getInstance("AES/GCM/NoPadding");
    }
  }

  int trailerBytes() {
    return cipher == null ? Integer.BYTES : TAG_BYTES;
  }

  /** Writes the next block's content and trailer. */
  @SuppressWarnings("ByteBufferBackingArray") // Blocks on the heap start where their arrays do.
  void write(ByteBuffer content, DataOutputStream out)
      throws IOException, GeneralSecurityException {
    byte[] bytes = content.hasArray() ? content.array() : new byte[content.remaining()];
    int length = content.remaining();
    if (!content.hasArray()) {
      content.get(bytes);
    }
    if (cipher == null) {
      out.write(bytes, 0, length);
      out.writeInt(checksum(bytes, length));
    } else {
      out.write(start(cipher, Cipher.ENCRYPT_MODE).doFinal(bytes, 0, length));
    }
  }

  /** The next block's content, or null when it is not what was written. */
  byte @Nullable [] read(int length, DataInputStream in)
      throws IOException, GeneralSecurityException {
    byte[] bytes = new byte[cipher == null ? length : length + TAG_BYTES];
    in.readFully(bytes);
    if (cipher == null) {
      return in.readInt() == checksum(bytes, length) ? bytes : null;
    }
    try {
      return start(cipher, Cipher.DECRYPT_MODE).doFinal(bytes);
    } catch (AEADBadTagException e) {
      return null;
    }
  }

  private int checksum(byte[] bytes, int length) {
    CRC32C checksum = new CRC32C();
    checksum.update(preamble);
    checksum.update(nextNonce());
    checksum.update(bytes, 0, length);
    return (int) checksum.getValue();
  }

  private Cipher start(Cipher aes, int mode) throws GeneralSecurityException {
    aes.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nextNonce()));
    aes.updateAAD(preamble);
    return aes;
  }

  private byte[] nextNonce() {
    return ByteBuffer.allocate(NONCE_BYTES).putInt(0).putLong(block++).array();
  }
}
