package org.cachedlookup.hop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hop.core.ICheckResult;
import org.apache.hop.core.RowMetaAndData;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.injection.bean.BeanInjectionInfo;
import org.apache.hop.core.injection.bean.BeanInjector;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.row.RowMeta;
import org.apache.hop.core.row.value.ValueMetaString;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.xml.XmlHandler;
import org.apache.hop.pipeline.DatabaseImpact;
import org.apache.hop.pipeline.PipelineHopMeta;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.ITransformIOMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transform.stream.IStream;
import org.apache.hop.resource.ResourceEntry;
import org.apache.hop.resource.SequenceResourceNaming;
import org.cachedlookup.harness.Design;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.stored.Link;

/** A pipeline, changed by the calls that Hop's GUI makes. */
final class HopDesign implements Design {
  private final PipelineMeta pipeline;

  private final IVariables variables;

  HopDesign(PipelineMeta pipeline, IVariables variables) {
    this.variables = variables;
    this.pipeline = pipeline;
  }

  private CacheStepMeta meta(String step) {
    return (CacheStepMeta) pipeline.findTransform(step).getTransform();
  }

  @Override
  public String xml() throws HopException {
    return pipeline.getXml(variables);
  }

  @Override
  public Design reopened() throws HopException {
    return new HopDesign(EmbeddedHop.parse(xml(), pipeline.getMetadataProvider()), variables);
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
    TransformMeta clone = (TransformMeta) pipeline.findTransform(step).clone();
    clone.setName(name);
    pipeline.addTransform(clone);
  }

  @Override
  public void rename(String step, String name) {
    pipeline.findTransform(step).setName(name);
    pipeline.clearCaches();
  }

  @Override
  public void pasteAll() throws HopException {
    List<TransformMeta> pasted = new ArrayList<>();
    for (TransformMeta step : pipeline.getTransforms()) {
      pasted.add(
          new TransformMeta(
              XmlHandler.loadXmlString(step.getXml(), TransformMeta.XML_TAG),
              pipeline.getMetadataProvider()));
    }
    List<PipelineHopMeta> hops = new ArrayList<>();
    for (PipelineHopMeta hop : pipeline.getPipelineHops()) {
      hops.add(new PipelineHopMeta(XmlHandler.loadXmlString(hop.getXml(), "hop"), pasted));
    }
    for (TransformMeta step : pasted) {
      step.setName(pipeline.getAlternativeTransformName(step.getName()));
      pipeline.addTransform(step);
    }
    hops.forEach(pipeline::addPipelineHop);
    pasted.forEach(
        step -> step.getTransform().searchInfoAndTargetTransforms(pipeline.getTransforms()));
  }

  @Override
  public void draw(String from, String to, Link link) {
    CacheStepMeta lookup = meta(link.isIncoming() ? to : from);
    ITransformIOMeta io = lookup.getTransformIOMeta();
    IStream stream =
        (link.isIncoming() ? io.getInfoStreams() : io.getTargetStreams())
            .stream()
                .filter(offered -> offered.getDescription().equals(link.description()))
                .findFirst()
                .orElseThrow();
    stream.setTransformMeta(pipeline.findTransform(link.isIncoming() ? from : to));
    lookup.handleStreamSelection(stream);
    pipeline.addPipelineHop(
        new PipelineHopMeta(pipeline.findTransform(from), pipeline.findTransform(to)));
  }

  @Override
  public void erase(String from, String to) {
    PipelineHopMeta hop =
        pipeline.findPipelineHop(pipeline.findTransform(from), pipeline.findTransform(to));
    pipeline.removePipelineHop(hop);
    hop.getFromTransform().getTransform().cleanAfterHopFromRemove(hop.getToTransform());
    hop.getToTransform().getTransform().cleanAfterHopToRemove(hop.getFromTransform());
  }

  @Override
  public String layout(String from, String to) throws HopException {
    pipeline.clearCaches();
    return Design.describe(
        new HopLayout(
                pipeline.getTransformFields(
                    variables, pipeline.findTransform(from), pipeline.findTransform(to), null))
            .fields());
  }

  @Override
  public List<String> errors(String step) {
    List<ICheckResult> remarks = new ArrayList<>();
    pipeline.checkTransforms(remarks, false, null, variables, pipeline.getMetadataProvider());
    return remarks.stream()
        .filter(remark -> remark.getType() == ICheckResult.TYPE_RESULT_ERROR)
        .filter(
            remark ->
                remark.getSourceInfo() != null && remark.getSourceInfo().getName().equals(step))
        .map(ICheckResult::getText)
        .toList();
  }

  @Override
  public List<String> impact() throws HopException {
    List<DatabaseImpact> impact = new ArrayList<>();
    pipeline.analyseImpact(variables, impact, null);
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
        .toList();
  }

  @Override
  public List<String> usedVariables() {
    return pipeline.getUsedVariables();
  }

  @Override
  public List<String> filesNeeded(String step) {
    return meta(step).getResourceDependencies(variables, pipeline.findTransform(step)).stream()
        .flatMap(reference -> reference.getEntries().stream())
        .map(ResourceEntry::getResource)
        .toList();
  }

  @Override
  public void export(String step) throws HopException {
    meta(step)
        .exportResources(
            variables,
            new HashMap<>(),
            new SequenceResourceNaming(),
            pipeline.getMetadataProvider());
  }

  @Override
  public Map<String, String> injectionKeys(String step) {
    Map<String, String> keys = new HashMap<>();
    new BeanInjectionInfo<>(meta(step).getClass())
        .getProperties()
        .forEach((key, property) -> keys.put(key, property.getTranslatedDescription()));
    return keys;
  }

  @Override
  public void inject(String step, Map<String, List<String>> values) throws HopException {
    var injector =
        new BeanInjector<>(
            new BeanInjectionInfo<>(meta(step).getClass()), pipeline.getMetadataProvider());
    IRowMeta layout = new RowMeta();
    layout.addValueMeta(new ValueMetaString("text"));
    for (Map.Entry<String, List<String>> key : values.entrySet()) {
      injector.setProperty(
          meta(step),
          key.getKey(),
          key.getValue().stream().map(text -> new RowMetaAndData(layout, text)).toList(),
          "text");
    }
    injector.runPostInjectionProcessing(meta(step));
    meta(step).searchInfoAndTargetTransforms(pipeline.getTransforms());
  }
}
