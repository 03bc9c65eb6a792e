package org.cachedlookup.file;

import org.cachedlookup.base.LookupException;
import org.cachedlookup.base.Messages;
import org.jspecify.annotations.Nullable;

/** A cache file that cannot be used. The message names the file and the reason. */
public final class BadFileException extends LookupException {
  private static final long serialVersionUID = 1L;

  BadFileException(String key, @Nullable Object... arguments) {
    super(Messages.get(key, arguments));
  }
}
