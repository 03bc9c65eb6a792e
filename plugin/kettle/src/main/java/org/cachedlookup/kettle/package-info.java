/** The three steps in Kettle: rows, row layouts, stored settings and life cycle. */
@NullMarked
package org.cachedlookup.kettle;

import org.jspecify.annotations.NullMarked;
