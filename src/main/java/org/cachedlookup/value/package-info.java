/** Values: their kinds, their packed bytes, how they convert, and how text compares. */
@NullMarked
package org.cachedlookup.value;

import org.jspecify.annotations.NullMarked;
