package org.cachedlookup.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.cachedlookup.testing.Lookups.assertContains;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.lookUp;
import static org.cachedlookup.testing.Lookups.returned;
import static org.cachedlookup.testing.Lookups.row;
import static org.cachedlookup.testing.Lookups.rows;
import static org.cachedlookup.testing.Lookups.values;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assume.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.List;
import java.util.stream.LongStream;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.testing.TestCopy;
import org.cachedlookup.testing.TestRun;
import org.cachedlookup.value.Conversion;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;

/** Cache files on disk: their format, damage to them, and their encryption. */
public class CacheFileTest {
  static final String LAYOUT =
      "k String, whole Integer, real Number, exact BigNumber, day Date, time Timestamp, flag Boolean, bytes Binary, address Internet Address";

  /** The rows of the files that each release must still read. */
  static final List<Object[]> ROWS =
      rows(
          row(
              "Málaga",
              Long.MIN_VALUE,
              -0.5,
              new BigDecimal("-123456789012345678901234567890.10"),
              new Date(1_700_000_000_123L),
              Timestamp.from(Instant.ofEpochSecond(-1, 999_999_999)),
              true,
              new byte[] {0, -1},
              Conversion.toField(FieldType.INTERNET_ADDRESS, "::1")),
          row("twice", 1L, null, null, null, null, null, null, null),
          row("twice", 2L, null, new BigDecimal("2.50"), null, null, false, new byte[300], null));

  @Rule public final TemporaryFolder folder = new TemporaryFolder();

  private Path file;

  @Before
  public void name() {
    file = folder.getRoot().toPath().resolve("new folder/é 1.cache");
  }

  private Settings connection(String passphrase) {
    return new Settings().set(Tags.CACHE_FILE, file.toString()).set(Tags.PASSPHRASE, passphrase);
  }

  static void write(Settings connection) {
    Settings key = new Settings().set(Tags.FIELD, "k").set(Tags.COMPARE, "ignore_case");
    new TestRun(null)
        .writer("writer", connection.copy().add(Tags.WRITER_KEYS, key))
        .rows(LAYOUT, ROWS)
        .run();
  }

  private static void assertWhole(Settings connection) {
    List<Object[]> read = new TestRun(null).reader("reader", connection).run().matched;
    assertArrayEquals(ROWS.toArray(), read.stream().map(row -> Arrays.copyOf(row, 9)).toArray());
    Settings lookup =
        connection
            .copy()
            .set(Tags.SOURCE, "cache")
            .set(Tags.MULTIPLE, "last")
            .add(Tags.KEYS, key("k", "=", "k"))
            .add(Tags.RETURNS, returned("whole"));
    assertEquals(values(Long.MIN_VALUE, 2L), lookUp(null, lookup, "String", "MÁLAGA", "Twice"));
  }

  private String refusal(String passphrase) {
    String message = new TestRun(null).reader("reader", connection(passphrase)).failure();
    assertContains(file.toString(), message);
    return message;
  }

  @Test
  public void everyTypeSurvivesAndOnlyTheOwnerMayRead() throws IOException {
    write(connection(""));
    assertWhole(connection(""));
    assertWhole(new Settings().set(Tags.CACHE_FILE, "file://" + file));
    assertWhole(new Settings().set(Tags.CACHE_FILE, " \"" + file + "\" "));
    assertEquals(List.of(file.getFileName().toString()), List.of(file.getParent().toFile().list()));
    assumeTrue(
        "It has no POSIX permissions",
        file.getFileSystem().supportedFileAttributeViews().contains("posix"));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
  }

  @Test
  public void aFileOfTheVirtualFileSystemIsWrittenAndReplaced() {
    Settings remote = new Settings().set(Tags.CACHE_FILE, "ram:///caches/x.cache");
    write(remote);
    write(remote);
    assertWhole(remote);
  }

  @Test
  public void filesOfFormatOneStillOpen() throws IOException {
    for (String passphrase : List.of("", "format one")) {
      file =
          folder
              .getRoot()
              .toPath()
              .resolve(passphrase.isEmpty() ? "format-1.cache" : "format-1-encrypted.cache");
      try (InputStream fixture = getClass().getResourceAsStream(file.getFileName().toString())) {
        Files.copy(fixture, file);
      }
      assertWhole(connection(passphrase));
    }
  }

  @Test
  public void everyChangedByteAndEveryTruncationIsRefusedByName() throws IOException {
    write(connection(""));
    byte[] good = Files.readAllBytes(file);
    for (int at = 0; at < good.length; at++) {
      for (int change : new int[] {1, 0x80, 0xFF}) {
        byte[] bad = good.clone();
        bad[at] = (byte) (bad[at] ^ change);
        Files.write(file, bad);
        refusal("");
      }
      Files.write(file, Arrays.copyOf(good, at));
      assertContains("truncated or damaged", refusal(""));
    }
    Files.write(file, Arrays.copyOf(good, good.length + 1));
    assertContains("truncated or damaged", refusal(""));
  }

  @Test
  public void aNewerFormatSaysSo() throws IOException {
    write(connection(""));
    Files.write(
        file, ByteBuffer.wrap(Files.readAllBytes(file)).putInt(Format.MAGIC.length, 2).array());
    assertContains("has format 2", refusal(""));
  }

  @Test
  public void aForeignFileIsNeitherReadNorReplaced() throws IOException {
    file = Files.writeString(folder.newFile().toPath(), "id,name\n");
    assertContains("is not a cache file", refusal(""));
    assertContains(
        "is not a cache file", new TestRun(null).writer("writer", connection("")).failure());
    assertEquals("id,name\n", Files.readString(file));
  }

  @Test
  public void aPassphraseHidesAndAuthenticatesEverything() throws IOException {
    write(connection("sésame"));
    assertWhole(connection("se\u0301same"));
    byte[] bytes = Files.readAllBytes(file);
    assertFalse(new String(bytes, UTF_8).matches("(?s).*(twice|whole).*"));
    assertContains("is encrypted", refusal(""));
    String message = refusal("guess");
    assertContains("passphrase is wrong", message);
    assertFalse(message.contains("guess"));
    bytes[bytes.length - 30] ^= 1;
    Files.write(file, bytes);
    assertContains("damaged", refusal("sésame"));
    write(connection(""));
    assertContains("is not encrypted", refusal("sésame"));
  }

  @Test
  public void aPassphraseWhoseVariableIsEmptyOrUnsetWritesNothing() {
    TestRun run = new TestRun(null);
    run.variables.put("EMPTY", "");
    assertContains(
        "Setting \"passphrase\"", run.writer("writer", connection("${EMPTY}")).failure());
    assertContains(
        "Setting \"passphrase\"",
        new TestRun(null).writer("writer", connection("${UNSET}")).failure());
    assertFalse(Files.exists(file));
  }

  @Test
  public void anEncryptedCacheIsRefusedRatherThanSpilled() {
    Settings small = connection("secret").set(Tags.MEMORY_LIMIT_MB, "0.0001");
    assertContains(
        "must fit in memory",
        new TestRun(null).writer("writer", small).rows(LAYOUT, ROWS).failure());
  }

  @Test
  public void aWriteThatFailsLeavesTheOldFileAndNothingElse() throws Exception {
    write(connection(""));
    IOException full = new IOException("No space left on device");
    assertEquals(
        full,
        assertThrows(
            IOException.class,
            () ->
                new LocalLocation(file)
                    .replace(
                        out -> {
                          out.write(Format.MAGIC);
                          throw full;
                        })));
    assertWhole(connection(""));
    assertEquals(1, file.getParent().toFile().list().length);
  }

  @Test
  public void aCacheLargerThanItsLimitMovesToATemporaryFileAndSaysSo() {
    Settings small = connection("").set(Tags.MEMORY_LIMIT_MB, "0.3");
    List<Object[]> rows =
        LongStream.range(0, 60_000)
            .mapToObj(k -> row(k % 50_000, k == 7 ? "x".repeat(600_000) : "row " + k))
            .collect(toList());
    new TestRun(null)
        .writer("writer", small.copy().add(Tags.WRITER_KEYS, new Settings().set(Tags.FIELD, "k")))
        .rows("k Integer, v String", rows)
        .run();
    Settings settings =
        small
            .set(Tags.SOURCE, "cache")
            .set(Tags.MULTIPLE, "first")
            .add(Tags.KEYS, key("k", "=", "k"))
            .add(Tags.RETURNS, returned("v"));
    TestCopy lookup =
        new TestRun(null)
            .lookup("lookup", settings)
            .keys("Integer", LongStream.range(0, 50_000).boxed().toArray())
            .run();
    assertEquals(
        rows.stream().limit(50_000).map(row -> row[1]).collect(toList()), lookup.column(1));
    assertContains("mapped temporary file", lookup.logged());
  }

  @Test
  public void aTemporaryFolderThatCannotBeWrittenIsNamed() throws IOException {
    String usual = System.setProperty("java.io.tmpdir", folder.newFile("no folder").toString());
    try {
      Settings small = connection("").set(Tags.MEMORY_LIMIT_MB, "0.0001");
      assertContains(
          "Cannot write to the temporary folder " + folder.getRoot(),
          new TestRun(null).writer("writer", small).rows(LAYOUT, ROWS).failure());
    } finally {
      System.setProperty("java.io.tmpdir", usual);
    }
  }
}
