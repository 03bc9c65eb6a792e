package org.cachedlookup.file;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;

/** A file of the machine's own file system, which is replaced by renaming. */
final class LocalLocation implements Location {
  private static final String UNFINISHED = ".unfinished";

  /** An unfinished file that nobody has written to for this long was left by a crash. */
  private static final Duration ABANDONED = Duration.ofHours(1);

  private final Path path;

  LocalLocation(Path path) {
    this.path = path.toAbsolutePath().normalize();
  }

  @Override
  public String name() {
    return path.toString();
  }

  @Override
  public boolean exists() {
    return Files.exists(path);
  }

  @Override
  public String revision() throws IOException {
    BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
    return file.fileKey() + " " + file.lastModifiedTime() + " " + file.size();
  }

  @Override
  public <T> T open(Opener<T> opener) throws IOException, GeneralSecurityException {
    FileChannel channel = FileChannel.open(path);
    return opener.open(Channels.newInputStream(channel), channel.size());
  }

  @Override
  public void replace(Content content) throws IOException, GeneralSecurityException {
    Path target = exists() ? path.toRealPath() : path;
    Path folder = folderOf(target);
    String prefix = target.getFileName() + ".";
    removeAbandoned(folder, prefix);
    // On POSIX systems a temporary file is its owner's alone from the start.
    Path unfinished = Files.createTempFile(folder, prefix, UNFINISHED);
    try {
      restrictOnWindows(unfinished);
      try (FileChannel channel = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(unfinished, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(unfinished);
    }
    try (FileChannel entries = FileChannel.open(folder)) {
      entries.force(true);
    } catch (IOException expected) {
      // Windows cannot open a folder. Either file is whole, whichever survives a power cut.
    }
  }

  private static Path folderOf(Path file) throws IOException {
    Path folder = requireNonNull(file.getParent());
    return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
  }

  private static void restrictOnWindows(Path file) throws IOException {
    AclFileAttributeView access = Files.getFileAttributeView(file, AclFileAttributeView.class);
    if (access != null) {
      access.setAcl(
          List.of(
              AclEntry.newBuilder()
                  .setType(AclEntryType.ALLOW)
                  .setPrincipal(access.getOwner())
                  .setPermissions(AclEntryPermission.values())
                  .build()));
    }
  }

  private static void removeAbandoned(Path folder, String prefix) throws IOException {
    Pattern unfinished =
        Pattern.compile(Pattern.quote(prefix) + "\\d+" + Pattern.quote(UNFINISHED));
    long before = System.currentTimeMillis() - ABANDONED.toMillis();
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(
            folder, file -> unfinished.matcher(String.valueOf(file.getFileName())).matches())) {
      for (Path file : files) {
        if (file.toFile().lastModified() < before) {
          boolean unused = file.toFile().delete();
        }
      }
    }
  }

  /** The lock is on a file of its own, since the cache file is another one after each write. */
  @Override
  public <T> T exclusively(Progress progress, Supplier<T> work) throws IOException {
    Path lockFile = folderOf(path).resolve(path.getFileName() + ".lock");
    try (FileChannel channel =
        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      while (channel.tryLock() == null) {
        Waits.sleep(100, progress);
      }
      return work.get();
    }
  }
}
