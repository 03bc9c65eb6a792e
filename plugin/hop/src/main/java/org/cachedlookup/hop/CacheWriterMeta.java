package org.cachedlookup.hop;

import java.util.Map;
import org.apache.hop.core.annotations.Transform;
import org.apache.hop.core.injection.AfterInjection;
import org.apache.hop.core.injection.InjectionDeep;
import org.apache.hop.core.injection.InjectionSupported;
import org.cachedlookup.injection.WriterInjection;
import org.cachedlookup.settings.Form;
import org.jspecify.annotations.Nullable;

/** The Cache writer transform. */
@Transform(
    id = "CacheWriter",
    name = "i18n::CacheWriter.Name",
    description = "i18n::CacheWriter.Description",
    image = "cache-writer.svg",
    categoryDescription = "i18n:org.apache.hop.pipeline.transform:BaseTransform.Category.Lookup",
    keywords = "i18n::Keywords",
    classLoaderGroup = "cached-lookup")
@InjectionSupported(
    localizationPrefix = "Injection.",
    groups = {"KEYS", "COLUMNS"})
public class CacheWriterMeta extends CacheStepMeta {
  @SuppressWarnings("unused") // See getTexts.
  private @Nullable Map<String, String> texts;

  public CacheWriterMeta() {
    super(Form.WRITER);
  }

  @InjectionDeep
  public WriterInjection injection() {
    return stored().injected(WriterInjection.class, WriterInjection::new);
  }

  @AfterInjection
  public void afterInjection() {
    stored().takeInjected();
  }
}
