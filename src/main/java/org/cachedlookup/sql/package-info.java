/** The SQL that is sent, and what differs from one database to the next. */
@NullMarked
package org.cachedlookup.sql;

import org.jspecify.annotations.NullMarked;
