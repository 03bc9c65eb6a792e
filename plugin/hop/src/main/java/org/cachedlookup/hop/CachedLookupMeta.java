package org.cachedlookup.hop;

import java.util.Map;
import org.apache.hop.core.annotations.Transform;
import org.apache.hop.core.injection.AfterInjection;
import org.apache.hop.core.injection.InjectionDeep;
import org.apache.hop.core.injection.InjectionSupported;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transform.stream.IStream;
import org.cachedlookup.injection.LookupInjection;
import org.cachedlookup.settings.Form;
import org.jspecify.annotations.Nullable;

/** The Cached lookup transform. */
@Transform(
    id = "CachedLookup",
    name = "i18n::CachedLookup.Name",
    description = "i18n::CachedLookup.Description",
    image = "cached-lookup.svg",
    categoryDescription = "i18n:org.apache.hop.pipeline.transform:BaseTransform.Category.Lookup",
    keywords = "i18n::Keywords",
    classLoaderGroup = "cached-lookup")
@InjectionSupported(
    localizationPrefix = "Injection.",
    groups = {"KEYS", "RETURNS", "INSERT_VALUES"})
public class CachedLookupMeta extends CacheStepMeta {
  @SuppressWarnings("unused") // See getTexts.
  private @Nullable Map<String, String> texts;

  public CachedLookupMeta() {
    super(Form.LOOKUP);
  }

  @InjectionDeep
  public LookupInjection injection() {
    return stored().injected(LookupInjection.class, LookupInjection::new);
  }

  @AfterInjection
  public void afterInjection() {
    stored().takeInjected();
  }

  @Override
  public boolean supportsErrorHandling() {
    return true;
  }

  @Override
  public boolean excludeFromRowLayoutVerification() {
    return stored().hasLink(/* incoming= */ true);
  }

  @Override
  public boolean excludeFromCopyDistributeVerification() {
    return stored().hasLink(/* incoming= */ false);
  }

  @Override
  public void handleStreamSelection(IStream stream) {
    stored().hopDrawn(stream.getDescription(), stream.getTransformName());
  }

  @Override
  public boolean cleanAfterHopFromRemove(TransformMeta to) {
    return stored().hopErased(to.getName(), /* incoming= */ false);
  }

  @Override
  public boolean cleanAfterHopToRemove(TransformMeta from) {
    return stored().hopErased(from.getName(), /* incoming= */ true);
  }
}
