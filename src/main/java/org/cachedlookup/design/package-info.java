/**
 * What dialogs and the hosts' design-time duties need: layouts, checks, and looks at the reference.
 */
@NullMarked
package org.cachedlookup.design;

import org.jspecify.annotations.NullMarked;
