package org.cachedlookup.kettle;

import java.util.Map;
import org.cachedlookup.injection.LookupInjection;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stored.Link;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.annotations.Step;
import org.pentaho.di.core.injection.AfterInjection;
import org.pentaho.di.core.injection.InjectionDeep;
import org.pentaho.di.core.injection.InjectionSupported;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.errorhandling.StreamInterface;

/** The Cached lookup step. */
@Step(
    id = "CachedLookup",
    name = "CachedLookup.Name",
    description = "CachedLookup.Description",
    image = "cached-lookup.svg",
    categoryDescription = "i18n:org.pentaho.di.trans.step:BaseStep.Category.Lookup",
    i18nPackageName = "org.cachedlookup.kettle",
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
  public void handleStreamSelection(StreamInterface stream) {
    for (Link link : Link.values()) {
      if (links().stream(link).equals(stream)) {
        setSettings(link.drawn(settings(), stream.getStepname()));
      }
    }
  }

  @Override
  public boolean cleanAfterHopFromRemove(StepMeta to) {
    return erase(Link.NO_MATCH, to) || erase(Link.STATISTICS, to);
  }

  @Override
  public boolean cleanAfterHopToRemove(StepMeta from) {
    return erase(Link.REFERENCE, from);
  }

  private boolean erase(Link link, StepMeta farEnd) {
    Settings settings = settings();
    boolean erased = link.erased(settings, farEnd.getName());
    setSettings(settings);
    return erased;
  }
}
