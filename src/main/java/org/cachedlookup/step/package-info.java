/** The three steps, as far as they are the same in every host. */
@NullMarked
package org.cachedlookup.step;

import org.jspecify.annotations.NullMarked;
