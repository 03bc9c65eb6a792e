package org.cachedlookup.kettle;

import org.apache.commons.vfs2.FileObject;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.stored.HostText;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.encryption.Encr;
import org.pentaho.di.core.exception.KettleFileException;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.BaseStep;

/** Kettle's variables, connections and files, for a running step or for a dialog. */
public class KettleEnvironment implements Environment {
  private final TransMeta transMeta;
  private final VariableSpace variables;
  private final @Nullable BaseStep step;

  /** For design time. A dialog that can cancel its work overrides {@link #isStopped}. */
  public KettleEnvironment(TransMeta transMeta) {
    this(transMeta, transMeta, null);
  }

  KettleEnvironment(TransMeta transMeta, VariableSpace variables, @Nullable BaseStep step) {
    this.transMeta = transMeta;
    this.variables = variables;
    this.step = step;
  }

  @Override
  public String resolve(String text) {
    return variables.environmentSubstitute(text);
  }

  @Override
  public String decodePassword(String text) {
    return Encr.decryptPasswordOptionallyEncrypted(text);
  }

  @Override
  public @Nullable HostDatabase database(String name) {
    DatabaseMeta meta;
    // PDI 11 reads the definition anew from a DOM, of which two threads at once get only parts.
    synchronized (transMeta) {
      meta = transMeta.findDatabase(name);
    }
    return meta == null ? null : new KettleDatabase(meta, variables, step);
  }

  @Override
  public FileObject file(String name) {
    try {
      return VersionedMeta.file(transMeta, name, variables);
    } catch (KettleFileException e) {
      throw HostText.wrap(e);
    }
  }

  @Override
  public void log(String message) {
    if (step != null) {
      step.logBasic(message);
    }
  }

  @Override
  public boolean isStopped() {
    return step != null && step.isStopped();
  }
}
