/** What the dialogs know and work out, apart from any window. */
@NullMarked
package org.cachedlookup.ui.model;

import org.jspecify.annotations.NullMarked;
