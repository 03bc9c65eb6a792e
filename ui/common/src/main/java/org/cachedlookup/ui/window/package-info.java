/**
 * The parts that every dialog is built from: a window of pages, whose rows are bound to settings.
 */
@NullMarked
package org.cachedlookup.ui.window;

import org.jspecify.annotations.NullMarked;
