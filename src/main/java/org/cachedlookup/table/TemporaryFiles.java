package org.cachedlookup.table;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;

/** Files that live only while they are open, and that only their owner can read. */
public final class TemporaryFiles {
  private TemporaryFiles() {}

  public static Path folder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  public static FileChannel open(String suffix) throws IOException {
    return FileChannel.open(
        Files.createTempFile(folder(), "cached-lookup-", suffix),
        StandardOpenOption.READ,
        StandardOpenOption.WRITE,
        StandardOpenOption.DELETE_ON_CLOSE);
  }

  public static LookupException failure(IOException cause) {
    return new LookupException(Messages.get("table.temporaryFolder", folder(), cause), cause);
  }
}
