package org.cachedlookup.ui.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.cachedlookup.design.Checks;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.Word;
import org.cachedlookup.stored.Link;

/** The settings as a dialog has them so far. The step sees nothing of them before OK. */
public final class Draft {
  private final Form form;
  private final Settings original;
  private final Settings settings;
  private final UnaryOperator<String> variables;
  private final List<Runnable> listeners = new ArrayList<>();
  private List<Field> input = List.of();
  private List<Field> reference = List.of();
  private List<Problem> inspected = List.of();

  public Draft(Form form, Settings original, UnaryOperator<String> variables) {
    this.form = form;
    this.original = original.copy();
    this.settings = original.copy();
    this.variables = variables;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Form form() {
    return form;
  }

  public Settings original() {
    return original;
  }

  /** A copy, which other threads may read. */
  public Settings snapshot() {
    return settings.copy();
  }

  public boolean isChanged() {
    return !settings.equals(original);
  }

  public String get(Setting setting) {
    return settings.get(setting);
  }

  public String resolve(String text) {
    return variables.apply(text);
  }

  /** The word that a setting has now, with its variables and its default filled in. */
  public String word(Setting setting) {
    return Wording.word(setting, resolve(get(setting)));
  }

  /** True also while a variable hides the setting's word. */
  public boolean mayBe(Setting setting, Word word) {
    return word(setting).equals(word.word()) || !setting.words().contains(word(setting));
  }

  public void set(Setting setting, String text) {
    if (!text.equals(get(setting))) {
      settings.set(setting, text);
      edited();
    }
  }

  public List<Settings> items(SettingList list) {
    return settings.items(list);
  }

  public void setItems(SettingList list, List<Settings> items) {
    if (!items.equals(items(list))) {
      settings.setItems(list, items);
      edited();
    }
  }

  public void addItems(SettingList list, List<Settings> more) {
    List<Settings> items = new ArrayList<>(items(list));
    items.addAll(more);
    setItems(list, items);
  }

  /** Empty until it is known. */
  public List<Field> input() {
    return input;
  }

  public void setInput(List<Field> fields) {
    input = fields;
    listeners.forEach(Runnable::run);
  }

  /** Empty until it is known. */
  public List<Field> reference() {
    return reference;
  }

  public void setReference(List<Field> columns) {
    reference = columns;
    listeners.forEach(Runnable::run);
  }

  /** What a check against the real columns found. It holds until the next edit. */
  public void setInspected(List<Problem> problems) {
    inspected = problems;
    listeners.forEach(Runnable::run);
  }

  public boolean applies(Setting setting) {
    return Checks.applies(form, settings, setting);
  }

  public List<Problem> problems() {
    Map<String, Problem> distinct = new LinkedHashMap<>();
    List<Problem> found =
        Checks.problems(form, settings, variables, input.isEmpty() ? null : input);
    Stream.concat(found.stream(), inspected.stream())
        .forEach(problem -> distinct.putIfAbsent(problem.toString(), problem));
    return List.copyOf(distinct.values());
  }

  /** A new step, even one with its hops drawn, is not in the wrong for what is still blank. */
  public boolean isYetToFillIn(Problem problem) {
    Settings unlinked = original.copy().set(Tags.SOURCE, "");
    Arrays.stream(Link.values()).forEach(link -> unlinked.set(link.setting(), ""));
    SettingList list = problem.list();
    return unlinked.isEmpty()
        && (list == null ? get(problem.setting()).isEmpty() : items(list).isEmpty());
  }

  private void edited() {
    inspected = List.of();
    listeners.forEach(Runnable::run);
  }
}
