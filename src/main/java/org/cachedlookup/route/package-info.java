/** What both hosts do with a running step: its life cycle, and its rows on their hops. */
@NullMarked
package org.cachedlookup.route;

import org.jspecify.annotations.NullMarked;
