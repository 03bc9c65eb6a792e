/** What both hosts do with a step outside a run: store it, link it, inject into it and check it. */
@NullMarked
package org.cachedlookup.stored;

import org.jspecify.annotations.NullMarked;
