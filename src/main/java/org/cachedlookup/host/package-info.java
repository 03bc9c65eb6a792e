/**
 * What the engine needs of Kettle or Hop. Adapters wrap their host's checked exceptions in {@code
 * LookupException}.
 */
@NullMarked
package org.cachedlookup.host;

import org.jspecify.annotations.NullMarked;
