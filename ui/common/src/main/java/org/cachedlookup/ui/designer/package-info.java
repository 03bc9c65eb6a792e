/** What the dialogs need from Spoon and from Hop's GUI. Each host's module implements it. */
@NullMarked
package org.cachedlookup.ui.designer;

import org.jspecify.annotations.NullMarked;
