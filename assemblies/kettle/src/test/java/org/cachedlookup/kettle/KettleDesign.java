package org.cachedlookup.kettle;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.cachedlookup.harness.Design;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Link;
import org.pentaho.di.core.CheckResultInterface;
import org.pentaho.di.core.RowMetaAndData;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.injection.bean.BeanInjectionInfo;
import org.pentaho.di.core.injection.bean.BeanInjector;
import org.pentaho.di.core.row.RowMeta;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.core.row.value.ValueMetaString;
import org.pentaho.di.core.xml.XMLHandler;
import org.pentaho.di.resource.ResourceEntry;
import org.pentaho.di.resource.SequenceResourceNaming;
import org.pentaho.di.trans.DatabaseImpact;
import org.pentaho.di.trans.TransHopMeta;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepIOMetaInterface;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.errorhandling.StreamInterface;

/** A transformation, changed by the calls that Spoon makes. */
final class KettleDesign implements Design {
  private final TransMeta transMeta;

  KettleDesign(TransMeta transMeta) {
    this.transMeta = transMeta;
  }

  private CacheStepMeta meta(String step) {
    return (CacheStepMeta) transMeta.findStep(step).getStepMetaInterface();
  }

  @Override
  public String xml() throws KettleException {
    return transMeta.getXML();
  }

  @Override
  public Design reopened() throws KettleException {
    return new KettleDesign(EmbeddedKettle.parse(xml()));
  }

  @Override
  public Settings settings(String step) {
    return meta(step).settings();
  }

  @Override
  public void setSettings(String step, Settings settings) {
    meta(step).setSettings(settings);
  }

  @Override
  public void duplicate(String step, String name) {
    StepMeta clone = (StepMeta) transMeta.findStep(step).clone();
    clone.setName(name);
    transMeta.addStep(clone);
  }

  @Override
  public void rename(String step, String name) {
    transMeta.findStep(step).setName(name);
    transMeta.clearCaches();
  }

  @Override
  public void pasteAll() throws KettleException {
    List<StepMeta> pasted = new ArrayList<>();
    for (StepMeta step : transMeta.getSteps()) {
      pasted.add(
          new StepMeta(
              XMLHandler.loadXMLString(step.getXML(), StepMeta.XML_TAG),
              transMeta.getDatabases(),
              transMeta.getMetaStore()));
    }
    List<TransHopMeta> hops = new ArrayList<>();
    for (TransHopMeta hop : transMeta.getTransHops()) {
      hops.add(new TransHopMeta(XMLHandler.loadXMLString(hop.getXML(), "hop"), pasted));
    }
    for (StepMeta step : pasted) {
      step.setName(transMeta.getAlternativeStepname(step.getName()));
      transMeta.addStep(step);
    }
    hops.forEach(transMeta::addTransHop);
    pasted.forEach(
        step -> step.getStepMetaInterface().searchInfoAndTargetSteps(transMeta.getSteps()));
  }

  @Override
  public void draw(String from, String to, Link link) {
    CacheStepMeta lookup = meta(link.isIncoming() ? to : from);
    StepIOMetaInterface io = lookup.getStepIOMeta();
    StreamInterface stream =
        (link.isIncoming() ? io.getInfoStreams() : io.getTargetStreams())
            .stream()
                .filter(offered -> offered.getDescription().equals(link.description()))
                .findFirst()
                .orElseThrow();
    stream.setStepMeta(transMeta.findStep(link.isIncoming() ? from : to));
    lookup.handleStreamSelection(stream);
    transMeta.addTransHop(new TransHopMeta(transMeta.findStep(from), transMeta.findStep(to)));
  }

  @Override
  public void erase(String from, String to) {
    TransHopMeta hop = transMeta.findTransHop(transMeta.findStep(from), transMeta.findStep(to));
    transMeta.removeTransHop(hop);
    hop.getFromStep().getStepMetaInterface().cleanAfterHopFromRemove(hop.getToStep());
    hop.getToStep().getStepMetaInterface().cleanAfterHopToRemove(hop.getFromStep());
  }

  @Override
  public String layout(String from, String to) throws KettleException {
    transMeta.clearCaches();
    return Design.describe(
        new KettleLayout(
                transMeta.getStepFields(transMeta.findStep(from), transMeta.findStep(to), null))
            .fields());
  }

  @Override
  public List<String> errors(String step) {
    List<CheckResultInterface> remarks = new ArrayList<>();
    transMeta.checkSteps(remarks, false, null, transMeta, null, null);
    return remarks.stream()
        .filter(remark -> remark.getType() == CheckResultInterface.TYPE_RESULT_ERROR)
        .filter(
            remark ->
                remark.getSourceInfo() != null && remark.getSourceInfo().getName().equals(step))
        .map(CheckResultInterface::getText)
        .collect(toList());
  }

  @Override
  public List<String> impact() throws KettleException {
    List<DatabaseImpact> impact = new ArrayList<>();
    transMeta.analyseImpact(impact, null);
    return impact.stream()
        .map(
            use ->
                use.getTypeDesc()
                    + " "
                    + use.getTable()
                    + "."
                    + use.getField()
                    + " "
                    + use.getValue())
        .collect(toList());
  }

  @Override
  public List<String> usedVariables() {
    return transMeta.getUsedVariables();
  }

  @Override
  public List<String> filesNeeded(String step) {
    return meta(step).getResourceDependencies(transMeta, transMeta.findStep(step)).stream()
        .flatMap(reference -> reference.getEntries().stream())
        .map(ResourceEntry::getResource)
        .collect(toList());
  }

  @Override
  public void export(String step) throws KettleException {
    meta(step).exportFiles(transMeta, new SequenceResourceNaming());
  }

  @Override
  public Map<String, String> injectionKeys(String step) {
    return new BeanInjectionInfo(meta(step).getClass())
        .getProperties().values().stream()
            .collect(
                Collectors.toMap(
                    BeanInjectionInfo.Property::getName,
                    BeanInjectionInfo.Property::getDescription));
  }

  @Override
  public void inject(String step, Map<String, List<String>> values) throws KettleException {
    BeanInjector injector = new BeanInjector(new BeanInjectionInfo(meta(step).getClass()));
    RowMetaInterface layout = new RowMeta();
    layout.addValueMeta(new ValueMetaString("text"));
    for (Map.Entry<String, List<String>> key : values.entrySet()) {
      injector.setProperty(
          meta(step),
          key.getKey(),
          key.getValue().stream().map(text -> new RowMetaAndData(layout, text)).collect(toList()),
          "text");
    }
    injector.runPostInjectionProcessing(meta(step));
    meta(step).searchInfoAndTargetSteps(transMeta.getSteps());
  }
}
