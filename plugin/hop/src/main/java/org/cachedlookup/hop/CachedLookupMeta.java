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
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.Link;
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
    return injected(LookupInjection.class, LookupInjection::new);
  }

  @AfterInjection
  public void afterInjection() {
    takeInjected();
  }

  @Override
  public boolean supportsErrorHandling() {
    return true;
  }

  @Override
  public boolean excludeFromRowLayoutVerification() {
    return !settings().get(Tags.REFERENCE_STEP).isEmpty();
  }

  /** A no-match or statistics hop is not a second main hop, so there is nothing to ask. */
  @Override
  public boolean excludeFromCopyDistributeVerification() {
    return !settings().get(Tags.NO_MATCH_STEP).isEmpty()
        || !settings().get(Tags.STATISTICS_STEP).isEmpty();
  }

  @Override
  public void handleStreamSelection(IStream stream) {
    for (Link link : Link.values()) {
      if (links().stream(link).equals(stream)) {
        setSettings(link.drawn(settings(), stream.getTransformName()));
      }
    }
  }

  @Override
  public boolean cleanAfterHopFromRemove(TransformMeta to) {
    return erase(Link.NO_MATCH, to) || erase(Link.STATISTICS, to);
  }

  @Override
  public boolean cleanAfterHopToRemove(TransformMeta from) {
    return erase(Link.REFERENCE, from);
  }

  private boolean erase(Link link, TransformMeta farEnd) {
    Settings settings = settings();
    boolean erased = link.erased(settings, farEnd.getName());
    setSettings(settings);
    return erased;
  }
}
