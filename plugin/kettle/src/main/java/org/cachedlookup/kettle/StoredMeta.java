package org.cachedlookup.kettle;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsXml;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.FlatSettings;
import org.cachedlookup.stored.PlacedStep;
import org.cachedlookup.stored.StoredSettings;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.repository.ObjectId;
import org.pentaho.di.repository.Repository;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.BaseStepMeta;
import org.pentaho.di.trans.step.StepIOMetaInterface;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.StepMetaInterface;
import org.pentaho.metastore.api.IMetaStore;
import org.w3c.dom.Node;

/** A step's settings in XML, in a repository and under metadata injection. */
public abstract class StoredMeta extends BaseStepMeta implements StepMetaInterface {
  private static final String CONNECTION_ID = "id_connection";

  private final Form form;
  private KettleLinks links;
  private StoredSettings stored;

  StoredMeta(Form form) {
    this.form = form;
    this.links = new KettleLinks(this, form);
    this.stored = new StoredSettings(form, links);
  }

  public Form form() {
    return form;
  }

  /** A copy of the settings, with the passphrase in clear. */
  public Settings settings() {
    return stored.get();
  }

  /** Takes a copy, and links the steps and the connection that it names. */
  public void setSettings(Settings settings) {
    stored.set(settings);
  }

  StoredSettings stored() {
    return stored;
  }

  PlacedStep placed(TransMeta transMeta, String name, Environment environment) {
    return new PlacedStep(form, name, settings(), environment, new KettleCanvas(transMeta));
  }

  KettleLinks links() {
    return links;
  }

  @Nullable TransMeta transMeta() {
    return getParentStepMeta() == null ? null : getParentStepMeta().getParentTransMeta();
  }

  @Override
  public void setDefault() {
    stored.set(new Settings());
  }

  @Override
  public Object clone() {
    StoredMeta clone = (StoredMeta) super.clone();
    clone.links = links.copyFor(clone);
    clone.stored = stored.copy(clone.links);
    return clone;
  }

  @Override
  public StepIOMetaInterface getStepIOMeta() {
    return links.io();
  }

  @Override
  public void searchInfoAndTargetSteps(List<StepMeta> steps) {
    links.lookInSteps(steps);
    stored.relink();
  }

  @Override
  public DatabaseMeta[] getUsedDatabaseConnections() {
    return Stream.ofNullable(links.database()).toArray(DatabaseMeta[]::new);
  }

  @Override
  public String getXML() {
    return SettingsXml.write(form, stored.encoded());
  }

  @Override
  public void loadXML(Node step, List<DatabaseMeta> databases, IMetaStore metaStore) {
    load(SettingsXml.read(form, step), databases);
  }

  @Override
  public void saveRep(
      Repository repository, IMetaStore metaStore, ObjectId transformation, ObjectId step)
      throws KettleException {
    FlatSettings.write(
        form,
        stored.encoded(),
        (code, item, text) -> repository.saveStepAttribute(transformation, step, item, code, text));
    // By id as well, since a repository's connection can be renamed while this step is closed.
    DatabaseMeta database = links.database();
    if (database != null && database.getName().equals(settings().get(Tags.CONNECTION))) {
      repository.saveDatabaseMetaStepAttribute(transformation, step, CONNECTION_ID, database);
      repository.insertStepDatabase(transformation, step, database.getObjectId());
    }
  }

  @Override
  public void readRep(
      Repository repository, IMetaStore metaStore, ObjectId step, List<DatabaseMeta> databases)
      throws KettleException {
    Settings saved =
        FlatSettings.read(
            form, (code, item) -> repository.getStepAttributeString(step, item, code));
    DatabaseMeta database =
        repository.loadDatabaseMetaFromStepAttribute(step, CONNECTION_ID, databases);
    load(database == null ? saved : saved.set(Tags.CONNECTION, database.getName()), databases);
  }

  private void load(Settings saved, List<DatabaseMeta> databases) {
    links.lookInDatabases(databases);
    stored.setEncoded(saved);
  }

  /** Kettle finds used variables through a field of this name in the concrete class. */
  public Map<String, String> getTexts() {
    return FlatSettings.texts(form, stored.encoded());
  }
}
