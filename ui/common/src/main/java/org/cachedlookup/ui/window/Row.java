package org.cachedlookup.ui.window;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.model.Texts;
import org.cachedlookup.ui.model.Wording;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** A line of a page: a label, editors and buttons, and a note that turns red over a mistake. */
public final class Row implements Part {
  private final Editing editing;
  private final Look look;
  private final Setting setting;
  private final boolean wide;
  private final Label label;
  private final Composite cell;
  private final @Nullable Label indent;
  private final Label note;
  private final List<SettingEditor> editors = new ArrayList<>();
  private final List<Control> extras = new ArrayList<>();
  private BooleanSupplier shown = () -> true;
  private Supplier<String> remark = () -> "";

  /** A wide row fills the page, and has its note below it when there is something to say. */
  Row(Editing editing, Composite page, Setting setting, boolean wide) {
    this.editing = editing;
    this.look = editing.look();
    this.setting = setting;
    this.wide = wide;
    label = look.caption(page, "label." + setting.tag());
    // The editors stay in one place from tab to tab.
    label.setAlignment(SWT.RIGHT);
    ((GridData) label.getLayoutData()).widthHint =
        Math.max(look.width(20), label.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
    label.setToolTipText(editing.texts().hint(null, setting));
    cell = look.box(page, 0);
    GridData data = new GridData(SWT.FILL, SWT.CENTER, wide, false, wide ? 2 : 1, 1);
    data.widthHint = look.width(34);
    cell.setLayoutData(data);
    indent = wide ? look.label(page, "") : null;
    note = look.paragraph(page, wide ? 2 : 1);
  }

  /** Adds the usual editor of a setting. */
  Row edit(Setting edited) {
    Widgets widgets = editing.widgets();
    int style = edited.style() == Setting.Style.SECRET ? SWT.PASSWORD : SWT.NONE;
    return edit(
        edited, edited.words().isEmpty() ? parent -> widgets.text(parent, style) : widgets::combo);
  }

  Row edit(Setting edited, Function<Composite, Composite> widget) {
    Composite made = widget.apply(nextColumn());
    GridData data = Look.stretched(1);
    data.widthHint = look.width(10);
    made.setLayoutData(data);
    SettingEditor editor = new SettingEditor(editing, edited, made);
    if (editor.control() instanceof StyledText) {
      data.heightHint = look.width(9);
      for (Object grown : List.of(data, cell.getLayoutData())) {
        ((GridData) grown).verticalAlignment = SWT.FILL;
        ((GridData) grown).grabExcessVerticalSpace = true;
      }
      ((GridData) label.getLayoutData()).verticalAlignment = SWT.BEGINNING;
    }
    if (wide && editor.control() instanceof Text) {
      ((Text) editor.control()).setMessage(editing.texts().hint(null, edited));
    }
    editors.add(editor);
    return this;
  }

  /** Adds a second setting to the line. */
  public Row and(Setting second) {
    Label caption = look.caption(nextColumn(), "label." + second.tag());
    caption.setToolTipText(editing.texts().hint(null, second));
    extras.add(caption);
    return edit(second);
  }

  Row offering(Supplier<List<String>> choices) {
    editors.get(0).offer(choices);
    return this;
  }

  public Row button(String key, Runnable action) {
    Button button = editing.button(nextColumn(), key, action);
    ((GridData) button.getLayoutData()).verticalAlignment =
        ((GridData) label.getLayoutData()).verticalAlignment;
    extras.add(button);
    return this;
  }

  public Row shownWhen(BooleanSupplier condition) {
    shown = condition;
    return this;
  }

  /** A warning for the note, or empty. */
  public Row remark(Supplier<String> text) {
    remark = text;
    return this;
  }

  /** Moves the keyboard here, once the row is shown. */
  public void focusSoon() {
    Control last = editors.get(editors.size() - 1).control();
    last.getDisplay()
        .asyncExec(
            () -> {
              if (!last.isDisposed()) {
                last.setFocus();
              }
            });
  }

  /** Listens to an SWT event of the row's editors. */
  public Row on(int eventType, Runnable action) {
    editors.forEach(editor -> editor.control().addListener(eventType, event -> action.run()));
    return this;
  }

  @Override
  public void refresh(List<Problem> problems) {
    List<Problem> own = problems.stream().filter(this::holds).collect(toList());
    // A setting that is in the way stays open, or the mistake could not be mended.
    boolean enabled = editing.draft().applies(setting) || !own.isEmpty();
    editors.forEach(editor -> editor.refresh(enabled));
    extras.forEach(extra -> look.enable(extra, enabled));
    look.enable(label, enabled);
    if (!own.isEmpty()) {
      Look.say(note, own.stream().map(Texts::advice).collect(joining("\n")), look.error());
    } else if (!remark.get().isEmpty()) {
      Look.say(note, remark.get(), look.warning());
    } else {
      Look.say(note, wide ? "" : explanation(), look.faint());
    }
    boolean visible = shown.getAsBoolean();
    boolean noted = visible && !(wide && note.getText().isEmpty());
    Look.show(label, visible);
    Look.show(cell, visible);
    Look.show(note, noted);
    if (indent != null) {
      Look.show(indent, noted);
    }
  }

  /** What the chosen word does, or else what the setting is for. */
  private String explanation() {
    String key = "explain." + setting.tag() + "." + editing.draft().word(setting);
    Texts texts = editing.texts();
    return texts.has(key) ? texts.get(key) : texts.hint(null, setting);
  }

  @Override
  public boolean holds(Problem problem) {
    return shown.getAsBoolean() && problem.list() == null && editorOf(problem).isPresent();
  }

  @Override
  public void focusOn(Problem problem) {
    editorOf(problem).ifPresent(editor -> editor.control().setFocus());
  }

  @Override
  public void describe(BiConsumer<String, String> entries) {
    Texts texts = editing.texts();
    for (SettingEditor editor : editors) {
      Setting edited = editor.setting();
      StringBuilder text = new StringBuilder(texts.hint(null, edited));
      for (String word : edited.words()) {
        String key = "explain." + edited.tag() + "." + word;
        if (texts.has(key)) {
          String phrase = new Wording(texts, edited).shown(word);
          text.append('\n').append(texts.get("help.word", phrase, texts.get(key)));
        }
      }
      entries.accept(texts.get("help.entry", texts.label(null, edited), edited), text.toString());
    }
  }

  private Optional<SettingEditor> editorOf(Problem problem) {
    return editors.stream().filter(editor -> editor.setting().equals(problem.setting())).findAny();
  }

  private Composite nextColumn() {
    ((GridLayout) cell.getLayout()).numColumns++;
    return cell;
  }
}
