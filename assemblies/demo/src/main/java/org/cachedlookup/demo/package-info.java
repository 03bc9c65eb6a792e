/** Runs a pipeline on embedded Hop, feeding its Injectors from CSV files. */
@NullMarked
package org.cachedlookup.demo;

import org.jspecify.annotations.NullMarked;
