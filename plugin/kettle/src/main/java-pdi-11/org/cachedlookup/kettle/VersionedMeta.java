package org.cachedlookup.kettle;

import java.util.Map;
import org.apache.commons.vfs2.FileObject;
import org.cachedlookup.settings.Form;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.bowl.Bowl;
import org.pentaho.di.core.exception.KettleFileException;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.core.vfs.KettleVFS;
import org.pentaho.di.repository.Repository;
import org.pentaho.di.resource.ResourceDefinition;
import org.pentaho.di.resource.ResourceNamingInterface;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.metastore.api.IMetaStore;

/** The calls that differ between versions of PDI, as 11 has them. */
public abstract class VersionedMeta extends StoredMeta {
  VersionedMeta(Form form) {
    super(form);
  }

  @Override
  public void getFields(
      Bowl bowl,
      RowMetaInterface row,
      String name,
      RowMetaInterface[] info,
      @Nullable StepMeta next,
      VariableSpace variables,
      Repository repository,
      IMetaStore metaStore) {
    changeFields(row, name, next, variables);
  }

  @Override
  public @Nullable String exportResources(
      Bowl executionBowl,
      Bowl managementBowl,
      VariableSpace variables,
      Map<String, ResourceDefinition> definitions,
      ResourceNamingInterface naming,
      Repository repository,
      IMetaStore metaStore) {
    exportFiles(variables, naming);
    return null;
  }

  static FileObject file(TransMeta transMeta, String name, VariableSpace variables)
      throws KettleFileException {
    return KettleVFS.getInstance(transMeta.getBowl()).getFileObject(name, variables);
  }

  abstract void changeFields(
      RowMetaInterface row,
      String name,
      @Nullable StepMeta next,
      @Nullable VariableSpace variables);

  abstract void exportFiles(VariableSpace variables, ResourceNamingInterface naming);
}
