package org.cachedlookup.stored;

import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;

/**
 * Copies settings to and from the annotated beans that the hosts inject into. A bean has a public
 * field for each tag, named as the tag in camel case.
 */
public final class InjectionBeans {
  private InjectionBeans() {}

  /** An empty list gets one blank item, because the hosts inject constants only into items. */
  public static <B> B fill(B bean, Form form, Settings settings) {
    try {
      fillValues(bean, form.settings(), settings);
      for (SettingList list : form.lists()) {
        Field field = field(bean, list.tag());
        Class<?> itemClass =
            (Class<?>) ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[0];
        List<Settings> items = settings.items(list);
        List<Object> beans = new ArrayList<>();
        for (Settings item : items.isEmpty() ? List.of(new Settings()) : items) {
          beans.add(fillValues(itemClass.getConstructor().newInstance(), list.settings(), item));
        }
        field.set(bean, beans);
      }
      return bean;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  public static Settings read(Object bean, Form form) {
    try {
      Settings settings = readValues(bean, form.settings());
      for (SettingList list : form.lists()) {
        for (Object itemBean : (List<?>) field(bean, list.tag()).get(bean)) {
          Settings item = readValues(itemBean, list.settings());
          if (!item.isEmpty()) {
            settings.add(list, item);
          }
        }
      }
      return settings;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  private static Object fillValues(Object bean, List<Setting> tags, Settings settings)
      throws ReflectiveOperationException {
    for (Setting setting : tags) {
      field(bean, setting.tag()).set(bean, settings.get(setting));
    }
    return bean;
  }

  private static Settings readValues(Object bean, List<Setting> tags)
      throws ReflectiveOperationException {
    Settings settings = new Settings();
    for (Setting setting : tags) {
      settings.set(setting, (String) field(bean, setting.tag()).get(bean));
    }
    return settings;
  }

  private static Field field(Object bean, String tag) throws NoSuchFieldException {
    String name =
        Pattern.compile("_(.)")
            .matcher(tag)
            .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
    return bean.getClass().getField(name.equals("default") ? "defaultValue" : name);
  }
}
