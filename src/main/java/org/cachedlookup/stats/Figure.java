package org.cachedlookup.stats;

import org.cachedlookup.settings.Word;

/** The published figures, in the order of the log line. Their words are stable. */
public enum Figure implements Word {
  /** Input rows: matches, no-matches and errors. */
  ROWS,
  /** Rows that found something. */
  MATCHES,
  /** Rows that found nothing, those with a NULL key and those that inserted among them. */
  NO_MATCHES,
  /** Rows answered without their key being sent for them, other than by the miss cache. */
  CACHE_HITS,
  /** Rows answered by a remembered miss. */
  MISS_CACHE_HITS,
  /** Keys sent to the database for input rows. */
  KEYS_ASKED,
  /** Statements run. */
  QUERIES,
  /** Entries that a partial cache dropped for size or age. */
  EVICTIONS,
  /** Rows in a full cache; keys in a partial one. */
  ENTRIES,
  /** The size of the cache, on the heap or mapped. */
  BYTES,
  /** Loading, or waiting for a load. */
  LOAD_MS,
  /** Running statements and reading their results, summed over the copies. */
  DATABASE_WAIT_MS,
  /** Rows with a NULL key. */
  NULL_KEYS,
  /** Rows that failed for another reason than finding nothing. */
  ERRORS,
  /** Reference rows that repeat an equality key. */
  DUPLICATES,
  /** Members added. */
  INSERTED,
  /** Hot keys fetched before the first row. */
  PRELOADED;

  /** Whether it describes something that the copies of a step share, so that it is not summed. */
  boolean isShared() {
    return this == EVICTIONS || this == ENTRIES || this == BYTES || this == LOAD_MS;
  }
}
