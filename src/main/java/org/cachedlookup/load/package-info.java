/** Filling a full cache from a database, by way of its file where it has one. */
@NullMarked
package org.cachedlookup.load;

import org.jspecify.annotations.NullMarked;
