/** The widgets of Hop's GUI, and the dialog classes that it opens. */
@NullMarked
package org.cachedlookup.hop.ui;

import org.jspecify.annotations.NullMarked;
