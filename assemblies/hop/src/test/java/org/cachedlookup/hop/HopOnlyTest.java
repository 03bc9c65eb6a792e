package org.cachedlookup.hop;

import static org.junit.Assert.assertEquals;

import java.io.File;
import java.util.List;
import java.util.Map;
import org.apache.hop.core.plugins.IPlugin;
import org.apache.hop.core.plugins.PluginRegistry;
import org.apache.hop.core.plugins.TransformPluginType;
import org.apache.hop.core.xml.XmlHandler;
import org.apache.hop.metadata.serializer.memory.MemoryMetadataProvider;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.cachedlookup.scenario.Scenario;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsXml;
import org.cachedlookup.settings.Tags;
import org.junit.Test;
import org.w3c.dom.Node;

public class HopOnlyTest extends Scenario {
  @Test
  public void theTransformsAreInTheLookupCategoryUnderTheirNames() {
    Map.of(
            "CachedLookup",
            "Cached lookup",
            "CacheWriter",
            "Cache writer",
            "CacheReader",
            "Cache reader")
        .forEach(
            (id, name) -> {
              IPlugin plugin =
                  PluginRegistry.getInstance().findPluginWithId(TransformPluginType.class, id);
              assertEquals(
                  List.of(name, "Lookup"), List.of(plugin.getName(), plugin.getCategory()));
            });
  }

  @Test
  public void theStepsOfAKettleExampleLoadUnchanged() throws Exception {
    Node transformation =
        XmlHandler.loadXmlFile(
                new File(System.getProperty("examples"), "kettle/star-schema/load-facts.ktr"))
            .getDocumentElement();
    List<Node> lookups =
        XmlHandler.getNodes(transformation, "step").stream()
            .filter(step -> XmlHandler.getTagValue(step, "type").equals("CachedLookup"))
            .toList();
    assertEquals(5, lookups.size());
    for (Node step : lookups) {
      Settings loaded =
          ((CachedLookupMeta) new TransformMeta(step, new MemoryMetadataProvider()).getTransform())
              .settings();
      assertEquals(SettingsXml.read(Form.LOOKUP, step), loaded);
      assertEquals("warehouse", loaded.get(Tags.CONNECTION));
    }
  }
}
