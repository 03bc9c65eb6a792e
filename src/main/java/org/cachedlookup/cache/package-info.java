/** Answering keys: from a full table, from a partial cache, or from the database. */
@NullMarked
package org.cachedlookup.cache;

import org.jspecify.annotations.NullMarked;
