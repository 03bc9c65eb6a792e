/**
 * Cache files: their format, their protection, and replacing one without ever leaving half of it.
 */
@NullMarked
package org.cachedlookup.file;

import org.jspecify.annotations.NullMarked;
