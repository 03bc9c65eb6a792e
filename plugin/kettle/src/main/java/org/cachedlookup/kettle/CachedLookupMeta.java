package org.cachedlookup.kettle;

import java.util.Map;
import org.cachedlookup.injection.LookupInjection;
import org.cachedlookup.settings.Form;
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
  public void handleStreamSelection(StreamInterface stream) {
    stored().hopDrawn(stream.getDescription(), stream.getStepname());
  }

  @Override
  public boolean cleanAfterHopFromRemove(StepMeta to) {
    return stored().hopErased(to.getName(), /* incoming= */ false);
  }

  @Override
  public boolean cleanAfterHopToRemove(StepMeta from) {
    return stored().hopErased(from.getName(), /* incoming= */ true);
  }
}
