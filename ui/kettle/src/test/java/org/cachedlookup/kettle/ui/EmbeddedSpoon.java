package org.cachedlookup.kettle.ui;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cachedlookup.kettle.CacheReaderMeta;
import org.cachedlookup.kettle.CacheStepMeta;
import org.cachedlookup.kettle.CacheWriterMeta;
import org.cachedlookup.kettle.CachedLookupMeta;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.ui.hosted.Designer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.pentaho.di.core.Props;
import org.pentaho.di.core.annotations.Step;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.plugins.StepPluginType;
import org.pentaho.di.core.row.value.ValueMetaFactory;
import org.pentaho.di.core.xml.XMLHandler;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransHopMeta;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepDialogInterface;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.StepMetaInterface;
import org.pentaho.di.trans.steps.dummytrans.DummyTransMeta;
import org.pentaho.di.trans.steps.injector.InjectorMeta;
import org.pentaho.di.ui.core.PropsUI;

/** The PDI installation's own widgets, without Spoon's main window. */
public final class EmbeddedSpoon implements Designer {
  @Override
  public void start(Display display) throws KettleException {
    org.pentaho.di.core.KettleEnvironment.init();
    for (Class<?> meta :
        List.of(CachedLookupMeta.class, CacheWriterMeta.class, CacheReaderMeta.class)) {
      StepPluginType.getInstance()
          .handlePluginAnnotation(meta, meta.getAnnotation(Step.class), List.of(), true, null);
    }
    PropsUI.init(display, Props.TYPE_PROPERTIES_SPOON);
  }

  @Override
  public Document create(String url) {
    TransMeta transMeta = new TransMeta();
    transMeta.setName(NAME);
    DatabaseMeta database = new DatabaseMeta(CONNECTION, "GENERIC", "Native", "", "", "", "", "");
    database.getAttributes().put("CUSTOM_URL", url);
    database.getAttributes().put("CUSTOM_DRIVER_CLASS", "org.h2.Driver");
    transMeta.addDatabase(database);
    InjectorMeta in = new InjectorMeta();
    in.allocate(INPUT.size());
    for (int i = 0; i < INPUT.size(); i++) {
      in.getFieldname()[i] = INPUT.get(i).name();
      in.getType()[i] = ValueMetaFactory.getIdForValueMeta(INPUT.get(i).type().word());
    }
    transMeta.addStep(new StepMeta("in", in));
    return new Transformation(transMeta);
  }

  private static final class Transformation implements Document {
    private final TransMeta transMeta;

    Transformation(TransMeta transMeta) {
      this.transMeta = transMeta;
    }

    @Override
    public void add(String name, Form form, Settings settings, String... from) {
      StepMetaInterface meta =
          Stream.<StepMetaInterface>of(
                  new CachedLookupMeta(), new CacheWriterMeta(), new CacheReaderMeta())
              .filter(ours -> ((CacheStepMeta) ours).form().equals(form))
              .findAny()
              .orElseGet(DummyTransMeta::new);
      StepMeta step = new StepMeta(name, meta);
      transMeta.addStep(step);
      if (form != null) {
        ((CacheStepMeta) meta).setSettings(settings);
      }
      Arrays.stream(from)
          .forEach(
              source -> transMeta.addTransHop(new TransHopMeta(transMeta.findStep(source), step)));
    }

    @Override
    public void markSaved() {
      transMeta.clearChanged();
    }

    @Override
    public int run() throws KettleException {
      Trans trans = new Trans(transMeta);
      trans.execute(null);
      trans.waitUntilFinished();
      return trans.getErrors();
    }

    @Override
    public boolean hasChanged() {
      return transMeta.hasChanged();
    }

    @Override
    public String edit(Shell parent, String step) throws ReflectiveOperationException {
      CacheStepMeta meta = (CacheStepMeta) transMeta.findStep(step).getStepMetaInterface();
      return Class.forName(meta.getDialogClassName())
          .asSubclass(StepDialogInterface.class)
          .getConstructor(Shell.class, Object.class, TransMeta.class, String.class)
          .newInstance(parent, meta, transMeta, step)
          .open();
    }

    @Override
    public String xml() throws KettleException {
      return transMeta.getXML();
    }

    @Override
    public Settings reloaded(String step) throws KettleException {
      TransMeta loaded = new TransMeta(XMLHandler.loadXMLString(xml(), TransMeta.XML_TAG), null);
      return ((CacheStepMeta) loaded.findStep(step).getStepMetaInterface()).settings();
    }
  }
}
