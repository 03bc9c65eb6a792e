package org.cachedlookup.file;

import java.io.IOException;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.UUID;
import java.util.function.Supplier;
import org.apache.commons.vfs2.FileObject;
import org.cachedlookup.base.Progress;

/** A file of the host's virtual file system. Its server decides how safe a rename is. */
final class RemoteLocation implements Location {
  private final FileObject file;

  RemoteLocation(FileObject file) {
    this.file = file;
  }

  @Override
  public String name() {
    return file.getName().getFriendlyURI();
  }

  @Override
  public boolean exists() throws IOException {
    file.refresh();
    return file.exists();
  }

  @Override
  public String revision() throws IOException {
    return file.getContent().getLastModifiedTime() + " " + file.getContent().getSize();
  }

  @Override
  public <T> T open(Opener<T> opener) throws IOException, GeneralSecurityException {
    long size = file.getContent().getSize();
    return opener.open(file.getContent().getInputStream(), size);
  }

  @Override
  public void replace(Content content) throws IOException, GeneralSecurityException {
    try (FileObject unfinished =
        file.getParent()
            .resolveFile(file.getName().getBaseName() + "." + UUID.randomUUID() + ".unfinished")) {
      boolean written = false;
      try (OutputStream out = unfinished.getContent().getOutputStream()) {
        content.writeTo(out);
        written = true;
      } finally {
        if (!written) {
          unfinished.delete();
        }
      }
      // Not every provider renames over a file. Should the rename fail, the new file stays beside
      // it.
      file.delete();
      file.refresh();
      unfinished.moveTo(file);
    }
  }

  /** The virtual file system has no locks. */
  @Override
  public <T> T exclusively(Progress progress, Supplier<T> work) {
    return work.get();
  }
}
