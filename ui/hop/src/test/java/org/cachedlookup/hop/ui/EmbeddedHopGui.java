package org.cachedlookup.hop.ui;

import java.util.stream.Stream;
import org.apache.hop.core.database.DatabaseMeta;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.variables.Variables;
import org.apache.hop.core.xml.XmlHandler;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.metadata.serializer.memory.MemoryMetadataProvider;
import org.apache.hop.pipeline.PipelineHopMeta;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.engines.local.LocalPipelineEngine;
import org.apache.hop.pipeline.transform.ITransformDialog;
import org.apache.hop.pipeline.transform.ITransformMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transforms.dummy.DummyMeta;
import org.apache.hop.pipeline.transforms.injector.InjectorField;
import org.apache.hop.pipeline.transforms.injector.InjectorMeta;
import org.apache.hop.ui.core.PropsUi;
import org.apache.hop.ui.hopgui.HopGui;
import org.apache.hop.ui.hopgui.HopGuiEnvironment;
import org.cachedlookup.hop.CacheReaderMeta;
import org.cachedlookup.hop.CacheStepMeta;
import org.cachedlookup.hop.CacheWriterMeta;
import org.cachedlookup.hop.CachedLookupMeta;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.ui.hosted.Designer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** Hop's own widgets, without its main window. */
public final class EmbeddedHopGui implements Designer {
  @Override
  public void start(Display display) throws HopException {
    org.apache.hop.core.HopEnvironment.init();
    HopGui.getInstance().setProps(PropsUi.getInstance());
    HopGuiEnvironment.init();
  }

  @Override
  public Document create(String url) throws HopException {
    DatabaseMeta database = new DatabaseMeta(CONNECTION, "NONE", "Native", "", "any", "", "", "");
    database.setManualUrl(url);
    database.getAttributes().put("CUSTOM_DRIVER_CLASS", "org.h2.Driver");
    IHopMetadataProvider metadata = new MemoryMetadataProvider();
    metadata.getSerializer(DatabaseMeta.class).save(database);
    PipelineMeta pipeline = new PipelineMeta();
    pipeline.setName(NAME);
    pipeline.setMetadataProvider(metadata);
    InjectorMeta in = new InjectorMeta();
    INPUT.forEach(
        field ->
            in.getInjectorFields()
                .add(new InjectorField(field.name(), field.type().word(), "", "")));
    pipeline.addTransform(new TransformMeta("in", in));
    return new Pipeline(pipeline, metadata, Variables.getADefaultVariableSpace());
  }

  private record Pipeline(
      PipelineMeta pipeline, IHopMetadataProvider metadata, IVariables variables)
      implements Document {
    @Override
    public void add(String name, Form form, Settings settings, String... from) {
      ITransformMeta meta =
          Stream.<ITransformMeta>of(
                  new CachedLookupMeta(), new CacheWriterMeta(), new CacheReaderMeta())
              .filter(ours -> ((CacheStepMeta) ours).form().equals(form))
              .findAny()
              .orElseGet(DummyMeta::new);
      TransformMeta transform = new TransformMeta(name, meta);
      pipeline.addTransform(transform);
      if (meta instanceof CacheStepMeta ours) {
        ours.setSettings(settings);
      }
      for (String source : from) {
        pipeline.addPipelineHop(new PipelineHopMeta(pipeline.findTransform(source), transform));
      }
    }

    @Override
    public void markSaved() {
      pipeline.clearChanged();
    }

    @Override
    public int run() throws HopException {
      LocalPipelineEngine engine = new LocalPipelineEngine(pipeline, variables, null);
      engine.setMetadataProvider(metadata);
      engine.execute();
      engine.waitUntilFinished();
      return engine.getErrors();
    }

    @Override
    public boolean hasChanged() {
      return pipeline.hasChanged();
    }

    @Override
    public String edit(Shell parent, String step) throws ReflectiveOperationException {
      ITransformMeta meta = pipeline.findTransform(step).getTransform();
      ITransformDialog dialog =
          Class.forName(meta.getDialogClassName())
              .asSubclass(ITransformDialog.class)
              .getConstructor(Shell.class, IVariables.class, meta.getClass(), PipelineMeta.class)
              .newInstance(parent, variables, meta, pipeline);
      dialog.setMetadataProvider(metadata);
      return dialog.open();
    }

    @Override
    public String xml() throws HopException {
      return pipeline.getXml(variables);
    }

    @Override
    public Settings reloaded(String step) throws HopException {
      PipelineMeta loaded =
          new PipelineMeta(XmlHandler.loadXmlString(xml(), PipelineMeta.XML_TAG), metadata);
      return ((CacheStepMeta) loaded.findTransform(step).getTransform()).settings();
    }
  }
}
