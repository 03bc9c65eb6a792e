package org.cachedlookup.design;

import java.time.Instant;
import java.util.List;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.file.Header;
import org.cachedlookup.file.OpenedFile;
import org.cachedlookup.host.Field;
import org.cachedlookup.value.Column;

/** What a cache file's header says. */
public final class FileSummary {
  private final Header header;
  private final long bytes;

  FileSummary(OpenedFile file) {
    header = file.header();
    bytes = file.size();
  }

  public List<Field> columns() {
    return Column.fields(header.columns());
  }

  public long rows() {
    return header.rowCount();
  }

  public long bytes() {
    return bytes;
  }

  public Instant created() {
    return header.created();
  }

  /** Such as "2d 3h 4m 5s". */
  public String age() {
    return CacheFile.describe(header.age());
  }
}
