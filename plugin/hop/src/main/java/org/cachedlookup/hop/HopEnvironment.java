package org.cachedlookup.hop;

import org.apache.commons.vfs2.FileObject;
import org.apache.hop.core.database.DatabaseMeta;
import org.apache.hop.core.encryption.Encr;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.exception.HopFileException;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.vfs.HopVfs;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.pipeline.transform.BaseTransform;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.stored.HostText;
import org.jspecify.annotations.Nullable;

/** Hop's variables, connections and files, for a running transform or for a dialog. */
public class HopEnvironment implements Environment {
  private final IVariables variables;
  private final IHopMetadataProvider metadata;
  private final @Nullable BaseTransform<?, ?> transform;

  /** For design time. A dialog that can cancel its work overrides {@link #isStopped}. */
  public HopEnvironment(IVariables variables, IHopMetadataProvider metadata) {
    this.variables = variables;
    this.metadata = metadata;
    this.transform = null;
  }

  HopEnvironment(BaseTransform<?, ?> transform) {
    this.variables = transform;
    this.metadata = transform.getMetadataProvider();
    this.transform = transform;
  }

  @Override
  public String resolve(String text) {
    return variables.resolve(text);
  }

  @Override
  public String decodePassword(String text) {
    return Encr.decryptPasswordOptionallyEncrypted(text);
  }

  @Override
  public @Nullable HostDatabase database(String name) {
    try {
      DatabaseMeta meta =
          name.isEmpty() ? null : metadata.getSerializer(DatabaseMeta.class).load(name);
      return meta == null ? null : new HopDatabase(meta, variables, transform);
    } catch (HopException e) {
      throw HostText.wrap(e);
    }
  }

  @Override
  public FileObject file(String name) {
    try {
      return HopVfs.getFileObject(name, variables);
    } catch (HopFileException e) {
      throw HostText.wrap(e);
    }
  }

  @Override
  public void log(String message) {
    if (transform != null) {
      transform.logBasic(message);
    }
  }

  @Override
  public boolean isStopped() {
    return transform != null && transform.isStopped();
  }
}
