package org.cachedlookup.hop;

import java.util.List;
import java.util.Map;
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
import org.cachedlookup.stored.StoredSettings;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Node;

/** A transform's settings in XML and under metadata injection. */
public abstract class StoredMeta extends BaseTransformMeta<ITransform, ITransformData> {
  private final Form form;
  private HopLinks links;
  private StoredSettings stored;

  StoredMeta(Form form) {
    this.form = form;
    this.links = new HopLinks(this, form);
    this.stored = new StoredSettings(form, links);
  }

  public Form form() {
    return form;
  }

  /** A copy of the settings, with the passphrase in clear. */
  public Settings settings() {
    return stored.get();
  }

  /** Takes a copy, and links the transforms that it names. */
  public void setSettings(Settings settings) {
    stored.set(settings);
  }

  StoredSettings stored() {
    return stored;
  }

  @Nullable PipelineMeta pipeline() {
    return parentTransformMeta == null ? null : parentTransformMeta.getParentPipelineMeta();
  }

  @Override
  public Object clone() {
    StoredMeta clone = (StoredMeta) super.clone();
    clone.links = links.copyFor(clone);
    clone.stored = stored.copy(clone.links);
    return clone;
  }

  @Override
  public ITransformIOMeta getTransformIOMeta() {
    return links.io();
  }

  @Override
  public void searchInfoAndTargetTransforms(List<TransformMeta> transforms) {
    links.lookIn(transforms);
    stored.relink();
  }

  /** Written by hand, as Hop still allows, so that both hosts store the same tags. */
  @Override
  @SuppressWarnings("deprecation")
  public String getXml() {
    return SettingsXml.write(form, stored.encoded());
  }

  @Override
  @SuppressWarnings("deprecation")
  public void loadXml(Node transform, IHopMetadataProvider metadata) {
    stored.setEncoded(SettingsXml.read(form, transform));
  }

  /** Hop finds used variables through a field of this name in the concrete class. */
  public Map<String, String> getTexts() {
    return FlatSettings.texts(form, stored.encoded());
  }
}
