/** The three dialogs, page by page. */
@NullMarked
package org.cachedlookup.ui.dialog;

import org.jspecify.annotations.NullMarked;
