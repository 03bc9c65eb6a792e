package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.cachedlookup.host.Environment;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsXml;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.FlatSettings;
import org.cachedlookup.stored.InjectionBeans;
import org.cachedlookup.stored.LinkedSettings;
import org.cachedlookup.stored.PlacedStep;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.encryption.Encr;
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
  private LinkedSettings linked = LinkedSettings.EMPTY;
  private @Nullable Object injected;

  StoredMeta(Form form) {
    this.form = form;
    this.links = new KettleLinks(form);
  }

  public Form form() {
    return form;
  }

  /** A copy of the settings, with the passphrase in clear. */
  public Settings settings() {
    return linked.current(links);
  }

  /** Takes a copy, and links the steps and the connection that it names. */
  public void setSettings(Settings settings) {
    TransMeta transMeta = transMeta();
    if (transMeta != null) {
      links.lookIn(transMeta);
      transMeta.clearCaches();
    }
    link(settings);
  }

  private void link(Settings settings) {
    linked = LinkedSettings.link(settings, links);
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
    link(new Settings());
  }

  @Override
  public Object clone() {
    StoredMeta clone = (StoredMeta) super.clone();
    clone.links = links.copy(form);
    clone.injected = null;
    return clone;
  }

  @Override
  public StepIOMetaInterface getStepIOMeta() {
    return links.io();
  }

  @Override
  public void searchInfoAndTargetSteps(List<StepMeta> steps) {
    Settings settings = settings();
    TransMeta transMeta = transMeta();
    if (transMeta != null) {
      links.lookIn(transMeta);
      LinkedSettings.afterPaste(settings, neighbours(transMeta, getParentStepMeta()));
    }
    links.lookInSteps(steps);
    link(settings);
  }

  private static List<String> neighbours(TransMeta transMeta, StepMeta step) {
    return transMeta.getTransHops().stream()
        .filter(hop -> step.equals(hop.getFromStep()) || step.equals(hop.getToStep()))
        .map(hop -> step.equals(hop.getFromStep()) ? hop.getToStep() : hop.getFromStep())
        .filter(Objects::nonNull)
        .map(StepMeta::getName)
        .collect(toList());
  }

  @Override
  public DatabaseMeta[] getUsedDatabaseConnections() {
    return Stream.ofNullable(links.database()).toArray(DatabaseMeta[]::new);
  }

  @Override
  public String getXML() {
    return SettingsXml.write(form, encoded());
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
        encoded(),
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
    Settings stored =
        FlatSettings.read(
            form, (code, item) -> repository.getStepAttributeString(step, item, code));
    DatabaseMeta database =
        repository.loadDatabaseMetaFromStepAttribute(step, CONNECTION_ID, databases);
    load(database == null ? stored : stored.set(Tags.CONNECTION, database.getName()), databases);
  }

  private void load(Settings stored, List<DatabaseMeta> databases) {
    links.lookInDatabases(databases);
    link(FlatSettings.withSecrets(form, stored, Encr::decryptPasswordOptionallyEncrypted));
  }

  private Settings encoded() {
    return FlatSettings.withSecrets(
        form,
        settings(),
        secret ->
            Encr.encryptPasswordIfNotUsingVariables(
                Encr.decryptPasswordOptionallyEncrypted(secret)));
  }

  /** Kettle finds used variables through a field of this name in the concrete class. */
  public Map<String, String> getTexts() {
    return FlatSettings.texts(form, encoded());
  }

  /** The bean that is being injected into, which starts as the present settings. */
  <B> B injected(Class<B> type, Supplier<B> blank) {
    if (injected == null) {
      injected = InjectionBeans.fill(blank.get(), form, settings());
    }
    return type.cast(injected);
  }

  void takeInjected() {
    if (injected != null) {
      setSettings(InjectionBeans.read(injected, form));
      injected = null;
    }
  }
}
