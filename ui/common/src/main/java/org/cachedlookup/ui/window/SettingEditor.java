package org.cachedlookup.ui.window;

import java.util.List;
import java.util.function.Supplier;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Wording;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Keeps one widget and one setting of the draft equal. A setting may have several editors. */
final class SettingEditor {
  private final Draft draft;
  private final Look look;
  private final Setting setting;
  private final Wording wording;
  private final Composite widget;
  private final Input input;
  private @Nullable Supplier<List<String>> choices;
  private @Nullable String stored;
  private boolean loading;

  SettingEditor(Editing editing, Setting setting, Composite widget) {
    this.draft = editing.draft();
    this.look = editing.look();
    this.setting = setting;
    this.wording = new Wording(editing.texts(), setting);
    this.widget = widget;
    this.input = Input.in(widget);
    if (!setting.words().isEmpty()) {
      choices = wording::phrases;
    }
    if (input.control() instanceof Text) {
      ((Text) input.control()).setMessage(setting.defaultValue());
    }
    widget.setData(StepWindow.EDITS, setting);
    input.control().addListener(SWT.Modify, event -> store());
    input.control().addListener(SWT.Traverse, SettingEditor::letTabLeave);
  }

  Setting setting() {
    return setting;
  }

  Control control() {
    return input.control();
  }

  void offer(Supplier<List<String>> choices) {
    this.choices = choices;
  }

  void refresh(boolean enabled) {
    loading = true;
    if (choices != null) {
      input.offer(choices.get());
    }
    if (!draft.get(setting).equals(stored)) {
      stored = draft.get(setting);
      input.setText(wording.shown(stored));
    }
    loading = false;
    widget.setEnabled(enabled);
    // The hosts' widgets grey out only some of their parts.
    for (Control part : widget.getChildren()) {
      part.setEnabled(enabled);
    }
    if (input.control() instanceof CCombo) {
      look.fade(input.control(), !enabled);
    }
  }

  /** Going back to what was shown at first restores the text as it was stored. */
  private void store() {
    if (!loading) {
      String original = draft.original().get(setting);
      String shown = input.text();
      stored = shown.equals(wording.shown(original)) ? original : wording.stored(shown);
      draft.set(setting, stored);
    }
  }

  private static void letTabLeave(Event event) {
    if (event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
      event.doit = true;
    }
  }
}
