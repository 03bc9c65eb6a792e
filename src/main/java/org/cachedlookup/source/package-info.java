/** Talking to the database: connections, retries, the full load, and batches of keys. */
@NullMarked
package org.cachedlookup.source;

import org.jspecify.annotations.NullMarked;
