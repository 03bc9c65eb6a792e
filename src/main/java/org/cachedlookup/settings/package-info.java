/** The settings of the three steps: as stored, and as resolved and checked for a run. */
@NullMarked
package org.cachedlookup.settings;

import org.jspecify.annotations.NullMarked;
