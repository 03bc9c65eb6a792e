package org.cachedlookup.host;

import org.apache.commons.vfs2.FileObject;
import org.cachedlookup.base.Progress;
import org.jspecify.annotations.Nullable;

/** What a running step and a dialog both get from their host. */
public interface Environment extends Progress {
  /** Replaces variables, and leaves those that are not set as they are. */
  String resolve(String text);

  /** Undoes the host's password encoding; text that is not encoded comes back unchanged. */
  String decodePassword(String text);

  /** The connection of that name, or null when there is none. Does not connect. */
  @Nullable HostDatabase database(String name);

  /** A file of the host's virtual file system. */
  FileObject file(String name);
}
