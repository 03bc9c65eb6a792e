/** What every other package needs: messages, exceptions, limits, and waits that Stop can end. */
@NullMarked
package org.cachedlookup.base;

import org.jspecify.annotations.NullMarked;
