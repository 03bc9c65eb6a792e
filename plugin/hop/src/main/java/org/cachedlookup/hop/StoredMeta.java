package org.cachedlookup.hop;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hop.core.encryption.Encr;
import org.apache.hop.metadata.api.IHopMetadataProvider;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.transform.BaseTransformMeta;
import org.apache.hop.pipeline.transform.ITransform;
import org.apache.hop.pipeline.transform.ITransformData;
import org.apache.hop.pipeline.transform.ITransformIOMeta;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsXml;
import org.cachedlookup.stored.FlatSettings;
import org.cachedlookup.stored.InjectionBeans;
import org.cachedlookup.stored.LinkedSettings;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/** A transform's settings in XML and under metadata injection. */
public abstract class StoredMeta extends BaseTransformMeta<ITransform, ITransformData> {
  private final Form form;
  private HopLinks links;
  private LinkedSettings linked = LinkedSettings.EMPTY;
  private @Nullable Object injected;

  StoredMeta(Form form) {
    this.form = form;
    this.links = new HopLinks(form);
  }

  public Form form() {
    return form;
  }

  /** A copy of the settings, with the passphrase in clear. */
  public Settings settings() {
    return linked.current(links);
  }

  /** Takes a copy, and links the transforms that it names. */
  public void setSettings(Settings settings) {
    PipelineMeta pipeline = pipeline();
    if (pipeline != null) {
      links.lookIn(pipeline.getTransforms());
      pipeline.clearCaches();
    }
    linked = LinkedSettings.link(settings, links);
  }

  HopLinks links() {
    return links;
  }

  @Nullable PipelineMeta pipeline() {
    return parentTransformMeta == null ? null : parentTransformMeta.getParentPipelineMeta();
  }

  @Override
  public Object clone() {
    StoredMeta clone = (StoredMeta) super.clone();
    clone.links = links.copy(form);
    clone.injected = null;
    return clone;
  }

  @Override
  public ITransformIOMeta getTransformIOMeta() {
    return links.io();
  }

  @Override
  public void searchInfoAndTargetTransforms(List<TransformMeta> transforms) {
    Settings settings = settings();
    PipelineMeta pipeline = pipeline();
    if (pipeline != null) {
      LinkedSettings.afterPaste(settings, neighbours(pipeline));
    }
    links.lookIn(transforms);
    linked = LinkedSettings.link(settings, links);
  }

  private List<String> neighbours(PipelineMeta pipeline) {
    return pipeline.getPipelineHops().stream()
        .map(hop -> Arrays.asList(hop.getFromTransform(), hop.getToTransform()))
        .filter(ends -> ends.contains(parentTransformMeta))
        .flatMap(List::stream)
        .filter(end -> end != null && !end.equals(parentTransformMeta))
        .map(TransformMeta::getName)
        .toList();
  }

  /** Written by hand, as Hop still allows, so that both hosts store the same tags. */
  @Override
  @SuppressWarnings("deprecation")
  public String getXml() {
    return SettingsXml.write(form, encoded());
  }

  @Override
  @SuppressWarnings("deprecation")
  public void loadXml(Node transform, IHopMetadataProvider metadata) {
    setSettings(
        FlatSettings.withSecrets(
            form, SettingsXml.read(form, transform), Encr::decryptPasswordOptionallyEncrypted));
  }

  private Settings encoded() {
    return FlatSettings.withSecrets(
        form,
        settings(),
        secret ->
            Encr.encryptPasswordIfNotUsingVariables(
                Encr.decryptPasswordOptionallyEncrypted(secret)));
  }

  /** Hop finds used variables through a field of this name in the concrete class. */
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
