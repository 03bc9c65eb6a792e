/**
 * Sharing: between the copies of a step, the steps of a transformation, a job's runs, and a
 * server's.
 */
@NullMarked
package org.cachedlookup.share;

import org.jspecify.annotations.NullMarked;
