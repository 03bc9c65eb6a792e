/** Which reference rows answer a key: the conditions, the order, and the choice among several. */
@NullMarked
package org.cachedlookup.match;

import org.jspecify.annotations.NullMarked;
