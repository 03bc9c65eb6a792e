package org.cachedlookup.kettle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.Link;
import org.cachedlookup.stored.StoredSettings;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.encryption.Encr;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepIOMeta;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.errorhandling.Stream;
import org.pentaho.di.trans.step.errorhandling.StreamIcon;
import org.pentaho.di.trans.step.errorhandling.StreamInterface;
import org.pentaho.di.trans.step.errorhandling.StreamInterface.StreamType;

/** The steps and the connection that a step's settings name. The streams hold the steps. */
final class KettleLinks implements StoredSettings.Targets {
  private final StoredMeta owner;
  private final Map<Setting, StreamInterface> streams = new HashMap<>();
  private final StepIOMeta io;
  private UnaryOperator<String> variables = UnaryOperator.identity();
  private @Nullable DatabaseMeta database;

  /** Where to look while the step is being loaded, and has no transformation yet. */
  private List<StepMeta> steps = List.of();

  private List<DatabaseMeta> databases = List.of();

  KettleLinks(StoredMeta owner, Form form) {
    this.owner = owner;
    io = new StepIOMeta(form != Form.READER, true, false, false, false, false);
    if (form == Form.LOOKUP) {
      add(Link.REFERENCE, StreamType.INFO, StreamIcon.INFO);
      add(Link.NO_MATCH, StreamType.TARGET, StreamIcon.FALSE);
      add(Link.STATISTICS, StreamType.TARGET, StreamIcon.TARGET);
    }
  }

  private void add(Link link, StreamType type, StreamIcon icon) {
    StreamInterface stream = new Stream(type, null, link.description(), icon, null);
    streams.put(link.setting(), stream);
    io.addStream(stream);
  }

  KettleLinks copyFor(StoredMeta clone) {
    KettleLinks copy = new KettleLinks(clone, owner.form());
    streams.forEach(
        (setting, stream) ->
            requireNonNull(copy.streams.get(setting)).setStepMeta(stream.getStepMeta()));
    copy.steps = steps;
    copy.databases = databases;
    copy.database = database;
    return copy;
  }

  StepIOMeta io() {
    return io;
  }

  @Nullable DatabaseMeta database() {
    return database;
  }

  void lookInSteps(List<StepMeta> steps) {
    this.steps = steps;
  }

  void lookInDatabases(@Nullable List<DatabaseMeta> databases) {
    this.databases = databases == null ? List.of() : databases;
  }

  @Override
  public void refresh() {
    TransMeta transMeta = owner.transMeta();
    if (transMeta != null) {
      steps = transMeta.getSteps();
      databases = transMeta.getDatabases();
      variables = transMeta::environmentSubstitute;
      transMeta.clearCaches();
    }
  }

  @Override
  public void link(Setting setting, String name) {
    StreamInterface stream = streams.get(setting);
    if (stream != null) {
      stream.setStepMeta(StepMeta.findStep(steps, variables.apply(name)));
    } else if (setting == Tags.CONNECTION) {
      database = DatabaseMeta.findDatabase(databases, variables.apply(name));
    }
  }

  @Override
  public @Nullable String nameOf(Setting setting) {
    StreamInterface stream = streams.get(setting);
    if (stream != null) {
      return stream.getStepname();
    }
    return setting == Tags.CONNECTION && database != null ? database.getName() : null;
  }

  @Override
  public List<String> neighbours() {
    TransMeta transMeta = owner.transMeta();
    StepMeta step = owner.getParentStepMeta();
    return transMeta == null
        ? List.of()
        : transMeta.getTransHops().stream()
            .filter(hop -> step.equals(hop.getFromStep()) || step.equals(hop.getToStep()))
            .map(hop -> step.equals(hop.getFromStep()) ? hop.getToStep() : hop.getFromStep())
            .filter(Objects::nonNull)
            .map(StepMeta::getName)
            .collect(toList());
  }

  @Override
  public String encode(String secret) {
    return Encr.encryptPasswordIfNotUsingVariables(secret);
  }

  @Override
  public String decode(String secret) {
    return Encr.decryptPasswordOptionallyEncrypted(secret);
  }
}
