package org.cachedlookup.kettle;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.Link;
import org.cachedlookup.stored.LinkedSettings;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepIOMeta;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.errorhandling.Stream;
import org.pentaho.di.trans.step.errorhandling.StreamIcon;
import org.pentaho.di.trans.step.errorhandling.StreamInterface;
import org.pentaho.di.trans.step.errorhandling.StreamInterface.StreamType;

/** The steps and the connection that a step's settings name. The streams hold the steps. */
final class KettleLinks implements LinkedSettings.Targets {
  private final Map<Setting, StreamInterface> streams = new HashMap<>();
  private final StepIOMeta io;
  private List<StepMeta> steps = List.of();
  private List<DatabaseMeta> databases = List.of();
  private UnaryOperator<String> variables = UnaryOperator.identity();
  private @Nullable DatabaseMeta database;

  KettleLinks(Form form) {
    io = new StepIOMeta(form != Form.READER, true, false, false, false, false);
    for (Link link : form == Form.LOOKUP ? Link.values() : new Link[0]) {
      StreamType type = link.isIncoming() ? StreamType.INFO : StreamType.TARGET;
      StreamIcon icon =
          link.isIncoming()
              ? StreamIcon.INFO
              : link == Link.NO_MATCH ? StreamIcon.FALSE : StreamIcon.TARGET;
      streams.put(link.setting(), new Stream(type, null, link.description(), icon, null));
      io.addStream(stream(link));
    }
  }

  KettleLinks copy(Form form) {
    KettleLinks copy = new KettleLinks(form);
    copy.streams.forEach(
        (setting, stream) ->
            stream.setStepMeta(requireNonNull(streams.get(setting)).getStepMeta()));
    copy.steps = steps;
    copy.databases = databases;
    copy.variables = variables;
    copy.database = database;
    return copy;
  }

  StepIOMeta io() {
    return io;
  }

  StreamInterface stream(Link link) {
    return requireNonNull(streams.get(link.setting()));
  }

  @Nullable DatabaseMeta database() {
    return database;
  }

  void lookIn(TransMeta transMeta) {
    steps = transMeta.getSteps();
    databases = transMeta.getDatabases();
    variables = transMeta::environmentSubstitute;
  }

  void lookInSteps(List<StepMeta> steps) {
    this.steps = steps;
  }

  void lookInDatabases(@Nullable List<DatabaseMeta> databases) {
    this.databases = databases == null ? List.of() : databases;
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
}
