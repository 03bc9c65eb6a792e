package org.cachedlookup.hop;

import java.util.Map;
import org.apache.hop.core.annotations.Transform;
import org.apache.hop.core.injection.AfterInjection;
import org.apache.hop.core.injection.InjectionDeep;
import org.apache.hop.core.injection.InjectionSupported;
import org.cachedlookup.injection.ReaderInjection;
import org.cachedlookup.settings.Form;
import org.jspecify.annotations.Nullable;

/** The Cache reader transform. */
@Transform(
    id = "CacheReader",
    name = "i18n::CacheReader.Name",
    description = "i18n::CacheReader.Description",
    image = "cache-reader.svg",
    categoryDescription = "i18n:org.apache.hop.pipeline.transform:BaseTransform.Category.Lookup",
    keywords = "i18n::Keywords",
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
