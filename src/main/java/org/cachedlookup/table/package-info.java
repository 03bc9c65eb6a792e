/**
 * The packed table: rows in byte pages, hash and range indexes over them, on the heap or mapped.
 */
@NullMarked
package org.cachedlookup.table;

import org.jspecify.annotations.NullMarked;
