package org.cachedlookup.settings;

import java.util.ArrayList;
import java.util.List;
import org.w3c.dom.Node;

/** The stored form of a step's settings, which is the same in {@code .ktr} and {@code .hpl}. */
public final class SettingsXml {
  private SettingsXml() {}

  /** The tags that go inside the step's element. Settings left to their default are left out. */
  public static String write(Form form, Settings settings) {
    StringBuilder xml = new StringBuilder();
    writeValues(xml, "    ", form.settings(), settings);
    for (SettingList list : form.lists()) {
      if (!settings.items(list).isEmpty()) {
        xml.append("    <").append(list.tag()).append(">\n");
        for (Settings item : settings.items(list)) {
          xml.append("      <").append(list.itemTag()).append(">\n");
          writeValues(xml, "        ", list.settings(), item);
          xml.append("      </").append(list.itemTag()).append(">\n");
        }
        xml.append("    </").append(list.tag()).append(">\n");
      }
    }
    return xml.toString();
  }

  /** Reads the children of a step's element, passing over the host's own tags. */
  public static Settings read(Form form, Node step) {
    Settings settings = readValues(form.settings(), step);
    for (SettingList list : form.lists()) {
      List<Settings> items = new ArrayList<>();
      for (Node parent : children(step, list.tag())) {
        for (Node item : children(parent, list.itemTag())) {
          items.add(readValues(list.settings(), item));
        }
      }
      settings.setItems(list, items);
    }
    return settings;
  }

  private static void writeValues(
      StringBuilder xml, String indent, List<Setting> tags, Settings settings) {
    for (Setting setting : tags) {
      String text = settings.get(setting);
      if (!text.isEmpty()) {
        xml.append(indent).append('<').append(setting.tag()).append('>');
        xml.append(escape(text)).append("</").append(setting.tag()).append(">\n");
      }
    }
  }

  /** A carriage return is escaped because parsers drop a bare one. */
  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\r", "&#13;");
  }

  private static Settings readValues(List<Setting> tags, Node parent) {
    Settings settings = new Settings();
    for (Setting setting : tags) {
      for (Node child : children(parent, setting.tag())) {
        settings.set(setting, child.getTextContent());
      }
    }
    return settings;
  }

  private static List<Node> children(Node parent, String tag) {
    List<Node> found = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child.getNodeName().equalsIgnoreCase(tag)) {
        found.add(child);
      }
    }
    return found;
  }
}
