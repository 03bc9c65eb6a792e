/** The three steps in Hop: rows, row layouts, stored settings and life cycle. */
@NullMarked
package org.cachedlookup.hop;

import org.jspecify.annotations.NullMarked;
