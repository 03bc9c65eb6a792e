package org.cachedlookup.kettle;

import java.util.Map;
import org.cachedlookup.injection.ReaderInjection;
import org.cachedlookup.settings.Form;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.annotations.Step;
import org.pentaho.di.core.injection.AfterInjection;
import org.pentaho.di.core.injection.InjectionDeep;
import org.pentaho.di.core.injection.InjectionSupported;

/** The Cache reader step. */
@Step(
    id = "CacheReader",
    name = "CacheReader.Name",
    description = "CacheReader.Description",
    image = "cache-reader.svg",
    categoryDescription = "i18n:org.pentaho.di.trans.step:BaseStep.Category.Lookup",
    i18nPackageName = "org.cachedlookup.kettle",
    classLoaderGroup = "cached-lookup")
@InjectionSupported(localizationPrefix = "Injection.", groups = "RETURNS")
public class CacheReaderMeta extends CacheStepMeta {
  @SuppressWarnings("unused") // See getTexts.
  private @Nullable Map<String, String> texts;

  public CacheReaderMeta() {
    super(Form.READER);
  }

  @InjectionDeep
  public ReaderInjection injection() {
    return stored().injected(ReaderInjection.class, ReaderInjection::new);
  }

  @AfterInjection
  public void afterInjection() {
    stored().takeInjected();
  }
}
