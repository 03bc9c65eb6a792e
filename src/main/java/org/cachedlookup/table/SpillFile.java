package org.cachedlookup.table;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/** A temporary file, mapped into memory, for what does not fit on the heap. Not thread-safe. */
final class SpillFile {
  private static final int SEGMENT_BYTES = 64 << 20;

  private final FileChannel channel;
  private final List<MappedByteBuffer> segments = new ArrayList<>();
  private long segmentStart;
  private long segmentEnd;
  private long end;

  SpillFile() throws IOException {
    channel = TemporaryFiles.open(".spill");
  }

  /**
   * Appends bytes and maps them. They go through the channel because there a full disk is an
   * exception, whereas in a mapping it is a crash.
   */
  ByteBuffer append(byte[] bytes, int length) throws IOException {
    end = (end + 7) & ~7L;
    if (end + length > segmentEnd) {
      end = segmentStart = segmentEnd;
      int size = Math.max(SEGMENT_BYTES, (length + 7) & ~7);
      segments.add(channel.map(FileChannel.MapMode.READ_WRITE, segmentStart, size));
      segmentEnd = segmentStart + size;
    }
    ByteBuffer source = ByteBuffer.wrap(bytes, 0, length);
    while (source.hasRemaining()) {
      channel.write(source, end + source.position());
    }
    int offset = (int) (end - segmentStart);
    end += length;
    return segments
        .get(segments.size() - 1)
        .duplicate()
        .position(offset)
        .limit(offset + length)
        .slice();
  }

  /** Nothing may touch the mapped bytes afterwards. */
  void close() {
    segments.forEach(SpillFile::unmap);
    abandon();
  }

  /** Leaves the mappings to the garbage collector. */
  void abandon() {
    try {
      channel.close();
    } catch (IOException e) {
      throw TemporaryFiles.failure(e);
    }
  }

  /** Until a mapping goes its disk space stays taken, and Java 11 has no public way to end one. */
  private static void unmap(MappedByteBuffer mapping) {
    try {
      Class<?> unsafe = Class.forName("sun.misc.Unsafe");
      java.lang.reflect.Field instance = unsafe.getDeclaredField("theUnsafe");
      instance.setAccessible(true);
      unsafe.getMethod("invokeCleaner", ByteBuffer.class).invoke(instance.get(null), mapping);
    } catch (ReflectiveOperationException expected) {
      // Where the JDK forbids it, the garbage collector unmaps.
    }
  }
}
