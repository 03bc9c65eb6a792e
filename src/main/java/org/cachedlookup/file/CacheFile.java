package org.cachedlookup.file;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSystemException;
import org.cachedlookup.base.Digests;
import org.cachedlookup.base.Locks;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.cachedlookup.base.Progress;
import org.cachedlookup.base.Waits;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.CacheConfig;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.value.ValueText;
import org.jspecify.annotations.Nullable;

/** A cache file, which may not exist yet, and its passphrase. */
public final class CacheFile {
  /** Two letters at least, so that a Windows drive is no scheme. */
  private static final Pattern SCHEME =
      Pattern.compile("(?i)[a-z][a-z0-9+.-]+:[/\\\\].*|[a-z]{2,}:[a-z]+:.*");

  private final Location location;
  private final String passphrase;

  private CacheFile(Location location, String passphrase) {
    this.location = location;
    this.passphrase = passphrase;
  }

  /**
   * @param storedPassphrase as in the settings; empty for none
   */
  public static CacheFile at(Environment environment, String name, String storedPassphrase) {
    String passphrase =
        storedPassphrase.isEmpty() ? "" : environment.decodePassword(storedPassphrase);
    // Windows puts quotes around a path that is copied.
    String bare = name.replaceFirst("^\"(.*)\"$", "$1");
    try {
      return new CacheFile(
          SCHEME.matcher(bare).matches()
              ? locate(environment.file(bare))
              : new LocalLocation(Path.of(bare)),
          passphrase);
    } catch (RuntimeException | FileSystemException e) {
      // The host's own exception is not passed on, since it quotes the URL whole.
      throw LookupException.of(
          "file.badName",
          ValueText.shown(CacheConfig.withoutLogin(name)),
          CacheConfig.withoutLogin(String.valueOf(e.getMessage())));
    }
  }

  /** The file of a cache connection, or null when it has none. */
  public static @Nullable CacheFile of(CacheConfig config, Environment environment) {
    return config.file.isEmpty() ? null : at(environment, config.file, config.passphrase);
  }

  private static Location locate(FileObject file) throws FileSystemException {
    if (!file.getName().getScheme().equals("file")) {
      return new RemoteLocation(file);
    }
    // On Windows the root holds the drive or the share.
    String root =
        file.getName().getRootURI().replaceFirst("^file:/{2,3}", "").replaceFirst("/$", "");
    return new LocalLocation(Path.of(root + file.getName().getPathDecoded()));
  }

  public String name() {
    return location.name();
  }

  public boolean isEncrypted() {
    return !passphrase.isEmpty();
  }

  public boolean exists() {
    return reading(location::exists);
  }

  /** Tells apart the versions of the file, and those who may read it. */
  public String revision() {
    return Digests.of(List.of(name(), reading(location::revision), passphrase));
  }

  /**
   * Reads the header.
   *
   * @throws BadFileException when it is damaged, foreign, too new or under another passphrase
   */
  public OpenedFile open() {
    if (!exists()) {
      throw LookupException.of("file.missing", name());
    }
    return reading(
        () ->
            location.open(
                (in, size) -> {
                  OpenedFile opened = null;
                  try {
                    opened = new OpenedFile(name(), in, size, passphrase);
                    return opened;
                  } finally {
                    if (opened == null) {
                      in.close();
                    }
                  }
                }));
  }

  /** Reads the whole file, and logs how old it is. */
  public Table read(long memoryLimit, Progress progress) {
    try (OpenedFile opened = open()) {
      Table table = opened.readTable(newStorage(memoryLimit), progress);
      progress.log(
          Messages.get(
              "file.used", name(), table.rows().rowCount(), describe(opened.header().age())));
      return table;
    }
  }

  /** Memory for this file's rows, which stays off the disk if the file is encrypted. */
  public Storage newStorage(long memoryLimit) {
    return new Storage(memoryLimit, isEncrypted());
  }

  /** A mistyped name must not cost the user some other file. */
  public void checkReplaceable() {
    boolean foreign =
        exists()
            && reading(
                () ->
                    location.open(
                        (in, size) -> {
                          try (in) {
                            return !OpenedFile.startsLikeOne(in.readNBytes(Format.MAGIC.length));
                          }
                        }));
    if (foreign) {
      throw LookupException.of("file.foreign", name());
    }
  }

  public void write(Table table, @Nullable KeyIndex index, Stamp stamp, Progress progress) {
    checkReplaceable();
    try {
      location.replace(
          out -> new TableWriter(out, passphrase, progress).write(table, index, stamp));
    } catch (IOException | GeneralSecurityException e) {
      throw cannotWrite(e);
    }
    progress.log(Messages.get("file.written", name(), table.rows().rowCount()));
  }

  /** Runs work that reads and then replaces the file, while nothing else does the same. */
  public <T> T exclusively(Progress progress, Supplier<T> work) {
    return Waits.locked(
        Locks.named("file " + name()),
        progress,
        () -> {
          try {
            return location.exclusively(progress, work);
          } catch (IOException e) {
            throw cannotWrite(e);
          }
        });
  }

  /** An age for people, such as "2d 3h 4m 5s". */
  public static String describe(Duration age) {
    long days = age.toDays();
    String rest =
        Duration.ofSeconds(Math.max(0, age.minusDays(days).toSeconds())).toString().substring(2);
    return (days > 0 ? days + "d " : "")
        + rest.replaceAll("([HM])(?=\\d)", "$1 ").toLowerCase(Locale.ROOT);
  }

  private LookupException cannotWrite(Exception cause) {
    return new LookupException(Messages.get("file.cannotWrite", name(), cause), cause);
  }

  private interface Reading<T> {
    T run() throws IOException, GeneralSecurityException;
  }

  private <T> T reading(Reading<T> work) {
    try {
      return work.run();
    } catch (IOException | GeneralSecurityException e) {
      throw new LookupException(Messages.get("file.cannotRead", name(), e), e);
    }
  }
}
