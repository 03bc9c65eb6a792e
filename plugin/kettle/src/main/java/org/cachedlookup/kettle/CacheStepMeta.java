package org.cachedlookup.kettle;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.PlacedStep;
import org.cachedlookup.stored.RowLayout;
import org.cachedlookup.stored.StepDesign;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.CheckResult;
import org.pentaho.di.core.CheckResultInterface;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.repository.Repository;
import org.pentaho.di.resource.ResourceEntry;
import org.pentaho.di.resource.ResourceEntry.ResourceType;
import org.pentaho.di.resource.ResourceNamingInterface;
import org.pentaho.di.resource.ResourceReference;
import org.pentaho.di.trans.DatabaseImpact;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.BaseStepData;
import org.pentaho.di.trans.step.StepDataInterface;
import org.pentaho.di.trans.step.StepInterface;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.metastore.api.IMetaStore;

/** What Spoon and the engine ask of all three steps. */
public abstract class CacheStepMeta extends VersionedMeta {
  CacheStepMeta(Form form) {
    super(form);
  }

  /** This step among its neighbours in {@code transMeta}, as a dialog sees it. */
  public PlacedStep placed(TransMeta transMeta, String name) {
    return placed(transMeta, name, new KettleEnvironment(transMeta));
  }

  @Override
  void changeFields(
      RowMetaInterface row,
      String name,
      @Nullable StepMeta next,
      @Nullable VariableSpace variables) {
    TransMeta transMeta =
        variables instanceof TransMeta ? (TransMeta) variables : transMetaOrEmpty();
    Environment environment =
        new KettleEnvironment(transMeta, variables == null ? transMeta : variables, null);
    RowLayout layout =
        new StepDesign(placed(transMeta, name, environment))
            .layout(new KettleLayout(row.clone()), next == null ? null : next.getName());
    row.setValueMetaList(new ArrayList<>(KettleLayout.meta(layout).getValueMetaList()));
  }

  @Override
  void exportFiles(VariableSpace variables, ResourceNamingInterface naming) {
    setSettings(
        StepDesign.exported(
            settings(),
            new KettleEnvironment(transMetaOrEmpty(), variables, null),
            file -> naming.nameResource(file, variables, true)));
  }

  private TransMeta transMetaOrEmpty() {
    return Objects.requireNonNullElseGet(transMeta(), TransMeta::new);
  }

  @Override
  public List<ResourceReference> getResourceDependencies(TransMeta transMeta, StepMeta step) {
    ResourceReference reference = new ResourceReference(step);
    for (String file : StepDesign.files(settings())) {
      reference
          .getEntries()
          .add(new ResourceEntry(transMeta.environmentSubstitute(file), ResourceType.FILE));
    }
    return List.of(reference);
  }

  @Override
  public void check(
      List<CheckResultInterface> remarks,
      TransMeta transMeta,
      StepMeta step,
      RowMetaInterface previous,
      String[] input,
      String[] output,
      RowMetaInterface info,
      VariableSpace variables,
      Repository repository,
      IMetaStore metaStore) {
    new StepDesign(placed(transMeta, step.getName()))
        .verify(
            (ok, text) ->
                remarks.add(
                    new CheckResult(
                        ok ? CheckResult.TYPE_RESULT_OK : CheckResult.TYPE_RESULT_ERROR,
                        text,
                        step)));
  }

  @Override
  public void analyseImpact(
      List<DatabaseImpact> impact,
      TransMeta transMeta,
      StepMeta step,
      RowMetaInterface previous,
      String[] input,
      String[] output,
      RowMetaInterface info,
      Repository repository,
      IMetaStore metaStore) {
    DatabaseMeta database = links().database();
    String databaseName =
        database == null ? settings().get(Tags.CONNECTION) : database.getDatabaseName();
    new StepDesign(placed(transMeta, step.getName()))
        .impact(
            (writes, table, column, field, sql, remark) ->
                impact.add(
                    new DatabaseImpact(
                        writes ? DatabaseImpact.TYPE_IMPACT_WRITE : DatabaseImpact.TYPE_IMPACT_READ,
                        transMeta.getName(),
                        step.getName(),
                        databaseName,
                        table,
                        column,
                        field,
                        step.getName(),
                        sql,
                        remark)));
  }

  @Override
  @SuppressWarnings("deprecation") // The annotation that replaces it is not read from lib/.
  public String getDialogClassName() {
    return "org.cachedlookup.kettle.ui." + getClass().getSimpleName().replace("Meta", "Dialog");
  }

  @Override
  public StepInterface getStep(
      StepMeta step, StepDataInterface data, int copy, TransMeta transMeta, Trans trans) {
    return new KettleStep(step, data, copy, transMeta, trans);
  }

  @Override
  public StepDataInterface getStepData() {
    return new BaseStepData() {};
  }
}
