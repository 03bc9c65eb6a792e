package org.cachedlookup.ui.hosted;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.graphics.Point;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** What must hold for every setting of all three dialogs. */
@RunWith(Parameterized.class)
public class EverySettingTest extends DialogCase {
  private final String kind;
  private final Form form;

  public EverySettingTest(String kind, Form form) {
    this.kind = kind;
    this.form = form;
  }

  @Parameterized.Parameters(name = "{0}")
  public static Object[][] dialogs() {
    return new Object[][] {
      {"lookup", Form.LOOKUP}, {"writer", Form.WRITER}, {"reader", Form.READER}
    };
  }

  @Test
  public void okWithoutAnEditChangesNothing() throws Exception {
    Function<Setting, String> shouted = setting -> sample(setting).toUpperCase(Locale.ROOT);
    Function<Setting, String> variable = setting -> "${" + setting.tag() + "}";
    for (Settings settings :
        List.of(
            new Settings(), filled(EverySettingTest::sample), filled(shouted), filled(variable))) {
      open(form, settings);
      assertEquals(settings, saved());
      assertFalse(screen.call(document::hasChanged));
    }
  }

  @Test
  public void whatIsTypedIsSaved() throws Exception {
    open(form, new Settings());
    typeEverything();
    assertEquals(filled(EverySettingTest::sample), saved());
    assertTrue(screen.call(document::hasChanged));
  }

  @Test
  public void cancelChangesNothing() throws Exception {
    open(form, new Settings().set(Tags.CACHE_NAME, "before"));
    String before = screen.call(document::xml);
    typeEverything();
    user.rename("another");
    assertNull(user.close("Cancel"));
    assertEquals(before, screen.call(document::xml));
    assertFalse(screen.call(document::hasChanged));
  }

  @Test
  public void everySettingCanBeEditedUnderSomeOthers() throws Exception {
    Settings file = byId().set(Tags.CACHE_NAME, "c").set(Tags.CACHE_FILE, "c.cache");
    List<Settings> situations =
        Form.LOOKUP.equals(form)
            ? List.of(
                file.copy()
                    .set(Tags.REFRESH, "changed_rows")
                    .set(Tags.NO_MATCH, "insert")
                    .set(Tags.MULTIPLE, "last")
                    .add(Tags.KEYS, key("VALID_FROM", "<=", "ordered")),
                file.copy()
                    .set(Tags.REFRESH, "version")
                    .set(Tags.TABLE, "")
                    .set(Tags.QUERY, "select 1 id"),
                byId().set(Tags.MODE, "partial"),
                byId().set(Tags.SOURCE, "stream"))
            : List.of(file.set(Tags.WRITE_MODE, "merge"));
    Set<Object> unreached = new HashSet<>(form.settings());
    unreached.addAll(form.lists());
    for (Settings situation : situations) {
      open(form, situation);
      unreached.removeAll(user.editable());
    }
    assertEquals(Set.of(), unreached);
  }

  @Test
  public void everyTabFitsASmallScreen() throws Exception {
    open(form, new Settings());
    Point size = user.windowSize();
    assertTrue(size.toString(), size.x <= 1366 && size.y <= 768);
    assertEquals(List.of(), user.scrolledTabs());
  }

  @Test
  public void helpNamesEveryStoredTag() throws Exception {
    open(form, new Settings());
    user.click("Help");
    for (Setting setting : form.settings()) {
      user.sees("(stored as " + setting.tag() + ")");
    }
  }

  private void typeEverything() throws Exception {
    Texts texts = new Texts("kettle", kind);
    for (Setting setting : form.settings()) {
      user.type(setting, sample(setting));
    }
    for (SettingList list : form.lists()) {
      for (Setting setting : list.settings()) {
        user.fill(list, texts.label(list, setting), sample(setting));
      }
    }
  }

  private Settings filled(Function<Setting, String> value) {
    Settings settings = new Settings();
    form.settings().forEach(setting -> settings.set(setting, value.apply(setting)));
    for (SettingList list : form.lists()) {
      Settings item = new Settings();
      list.settings().forEach(setting -> item.set(setting, value.apply(setting)));
      settings.add(list, item);
    }
    return settings;
  }

  /** Never the default, and for text something that XML and SWT both have to escape. */
  private static String sample(Setting setting) {
    List<String> words = setting.words();
    return words.isEmpty() ? setting.tag() + " <é> & co" : words.get(words.size() - 1);
  }
}
