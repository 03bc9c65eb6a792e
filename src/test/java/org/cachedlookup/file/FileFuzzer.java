package org.cachedlookup.file;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.cachedlookup.base.Progress;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;

/**
 * The target for Jazzer. Any bytes give a table or a {@link BadFileException}, and the memory that
 * reading takes is bounded by their number.
 */
public final class FileFuzzer {
  /** A text of the header may claim 64 KB, which the JDK makes room for several times over. */
  private static final int FIXED_BYTES = 1 << 20;

  private static final int BYTES_FOR_EACH = 1000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final Progress RUNNING =
      new Progress() {
        @Override
        public void log(String message) {}

        @Override
        public boolean isStopped() {
          return false;
        }
      };

  private FileFuzzer() {}

  public static void fuzzerTestOneInput(byte[] file) throws Exception {
    check(file);
    check(withRightChecksums(file));
  }

  private static void check(byte[] file) throws Exception {
    long limit = FIXED_BYTES + (long) BYTES_FOR_EACH * file.length;
    if (allocatedToRead(file) <= limit) {
      return;
    }
    // A second try leaves out what loading classes took.
    if (allocatedToRead(file) > limit) {
      throw new AssertionError("Reading " + file.length + " bytes took over " + limit);
    }
  }

  private static long allocatedToRead(byte[] file) throws Exception {
    long thread = Thread.currentThread().getId();
    long before = THREADS.getThreadAllocatedBytes(thread);
    long mapped = 0;
    try (OpenedFile opened =
        new OpenedFile("fuzzed", new ByteArrayInputStream(file), file.length, "")) {
      Table table = opened.readTable(new Storage(0, false), RUNNING);
      mapped = table.mappedBytes();
      table.release();
    } catch (BadFileException expected) {
      // The one way to refuse.
    }
    return THREADS.getThreadAllocatedBytes(thread) - before + mapped;
  }

  /** Without this, hardly any change would get past a checksum to the parsers. */
  private static byte[] withRightChecksums(byte[] file)
      throws IOException, GeneralSecurityException {
    if (file.length < Format.PREAMBLE_BYTES) {
      return file;
    }
    byte[] preamble = Arrays.copyOf(file, Format.PREAMBLE_BYTES);
    Seal seal = new Seal(preamble, "", new byte[0]);
    ByteArrayOutputStream sealed = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(sealed);
    out.write(preamble);
    ByteBuffer in = ByteBuffer.wrap(file).position(preamble.length);
    while (in.remaining() >= 2 * Integer.BYTES) {
      int length = in.getInt(in.position());
      if (length < 0 || length > in.remaining() - 2 * Integer.BYTES) {
        break;
      }
      byte[] content = new byte[length];
      out.writeInt(in.getInt());
      in.get(content).getInt();
      seal.write(ByteBuffer.wrap(content), out);
    }
    out.write(file, in.position(), in.remaining());
    return sealed.toByteArray();
  }
}
