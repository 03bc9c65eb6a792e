package org.cachedlookup.settings;

import static org.junit.Assert.assertEquals;

import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.Test;
import org.xml.sax.InputSource;

public class SettingsXmlTest {
  private static Settings parse(Form form, String xml) throws Exception {
    InputSource source = new InputSource(new StringReader("<step>" + xml + "</step>"));
    return SettingsXml.read(
        form,
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(source)
            .getDocumentElement());
  }

  @Test
  public void everySettingSurvivesWithAwkwardText() throws Exception {
    for (Form form : List.of(Form.LOOKUP, Form.WRITER, Form.READER)) {
      Settings settings = new Settings();
      form.settings().forEach(setting -> settings.set(setting, " <é & \"\r\n" + setting));
      for (SettingList list : form.lists()) {
        for (String text : List.of("]]>", "${B}")) {
          Settings item = new Settings();
          list.settings().forEach(setting -> item.set(setting, text + setting));
          settings.add(list, item);
        }
      }
      assertEquals(settings, parse(form, SettingsXml.write(form, settings)));
    }
  }

  @Test
  public void theHostsOwnTagsAreNotSettings() throws Exception {
    Settings read =
        parse(
            Form.LOOKUP,
            "<name>x</name><partitioning><schema>p</schema></partitioning><mode>none</mode>");
    assertEquals(new Settings().set(Tags.MODE, "none"), read);
  }
}
