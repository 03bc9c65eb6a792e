package org.cachedlookup.kettle;

import java.util.Map;
import org.cachedlookup.injection.WriterInjection;
import org.cachedlookup.settings.Form;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.annotations.Step;
import org.pentaho.di.core.injection.AfterInjection;
import org.pentaho.di.core.injection.InjectionDeep;
import org.pentaho.di.core.injection.InjectionSupported;

/** The Cache writer step. */
@Step(
    id = "CacheWriter",
    name = "CacheWriter.Name",
    description = "CacheWriter.Description",
    image = "cache-writer.svg",
    categoryDescription = "i18n:org.pentaho.di.trans.step:BaseStep.Category.Lookup",
    i18nPackageName = "org.cachedlookup.kettle",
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
