package org.cachedlookup.settings;

import static java.util.stream.Collectors.toList;

import java.time.Duration;
import java.util.List;

/** The rule under which a lookup reuses its cache file, resolved. */
public final class RefreshConfig {
  private static final Duration DEFAULT_OVERLAP = Duration.ofMinutes(5);

  public final Refresh rule;
  public final Duration maxAge;
  public final String versionQuery;
  public final String modifiedColumn;
  public final List<String> rowId;
  public final String changedSince;

  /** For a modified column that holds a time. */
  public final Duration overlap;

  /** For a modified column that holds a counter. */
  public final long overlapCount;

  /** Whether the overlap was given as a length of time, which a counter cannot use. */
  public final boolean overlapHasUnit;

  RefreshConfig(SettingsReader in, boolean hasFile, List<KeyConfig> keys) {
    rule = hasFile ? in.word(Tags.REFRESH, Refresh.values(), Refresh.ALWAYS) : Refresh.ALWAYS;
    maxAge = rule == Refresh.MAX_AGE ? in.age(Tags.MAX_AGE) : Duration.ZERO;
    if (rule == Refresh.MAX_AGE && maxAge.isZero()) {
      in.reject(Tags.MAX_AGE, "refresh.needsMaxAge");
    }
    versionQuery = rule == Refresh.VERSION ? in.verbatim(Tags.VERSION_QUERY).strip() : "";
    if (rule == Refresh.VERSION && versionQuery.isEmpty()) {
      in.reject(Tags.VERSION_QUERY, "refresh.needsVersionQuery");
    }
    boolean incremental = rule == Refresh.CHANGED_ROWS;
    modifiedColumn =
        incremental ? in.required(Tags.MODIFIED_COLUMN, "refresh.needsModifiedColumn") : "";
    rowId = incremental ? readRowId(in, keys) : List.of();
    changedSince = incremental ? in.text(Tags.CHANGED_SINCE) : "";
    String overlapText = incremental ? in.text(Tags.OVERLAP) : "";
    overlap = overlapText.isEmpty() ? DEFAULT_OVERLAP : in.duration(Tags.OVERLAP);
    overlapHasUnit = !overlapText.matches("\\d{0,9}");
    overlapCount = overlapHasUnit || overlapText.isEmpty() ? 0 : Long.parseLong(overlapText);
  }

  private static List<String> readRowId(SettingsReader in, List<KeyConfig> keys) {
    List<String> columns = in.names(Tags.ROW_ID);
    if (columns.isEmpty()) {
      columns =
          keys.stream()
              .filter(key -> key.condition == Condition.EQUAL)
              .map(key -> key.column)
              .collect(toList());
    }
    if (columns.isEmpty()) {
      in.reject(Tags.ROW_ID, "refresh.needsRowId");
    }
    return columns;
  }
}
