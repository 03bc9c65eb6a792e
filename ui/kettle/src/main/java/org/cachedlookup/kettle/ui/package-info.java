/** Spoon's widgets, and the dialog classes that Spoon opens. */
@NullMarked
package org.cachedlookup.kettle.ui;

import org.jspecify.annotations.NullMarked;
