/** What a lookup counts, and the advice that follows from it. */
@NullMarked
package org.cachedlookup.stats;

import org.jspecify.annotations.NullMarked;
