package org.cachedlookup.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.function.Supplier;
import org.cachedlookup.base.Progress;

/** Where a cache file lives. */
interface Location {
  /** Writes a file's content. */
  interface Content {
    void writeTo(OutputStream out) throws IOException, GeneralSecurityException;
  }

  /** Gets an open stream, which it must close or keep, and the size of what the stream holds. */
  interface Opener<T> {
    T open(InputStream in, long size) throws IOException, GeneralSecurityException;
  }

  /** For messages: it holds no credentials. */
  String name();

  boolean exists() throws IOException;

  /** Differs whenever the file has been replaced. */
  String revision() throws IOException;

  <T> T open(Opener<T> opener) throws IOException, GeneralSecurityException;

  /** Leaves the old file or the new one, whole. */
  void replace(Content content) throws IOException, GeneralSecurityException;

  /** Runs work that reads and then replaces the file, while no other process does the same. */
  <T> T exclusively(Progress progress, Supplier<T> work) throws IOException;
}
