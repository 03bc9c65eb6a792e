package org.cachedlookup.ui.dialog;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Proposals;
import org.cachedlookup.ui.model.RangePreset;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Input;
import org.cachedlookup.ui.window.Look;
import org.cachedlookup.ui.window.Shells;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Asks for the field and columns of a range preset, and applies it. */
final class PresetWindow {
  private final Editing editing;
  private final Draft draft;
  private final Look look;
  private final Shell shell;
  private final List<Input> inputs = new ArrayList<>();

  private PresetWindow(Editing editing, String key) {
    this.editing = editing;
    this.draft = editing.draft();
    this.look = editing.look();
    shell = look.styled(new Shell(editing.shell(), SWT.DIALOG_TRIM | SWT.APPLICATION_MODAL));
    shell.setText(editing.texts().get("preset." + key + ".title"));
    shell.setImage(editing.widgets().stepImage());
    shell.setLayout(look.grid(2, 3 * look.margin()));
    Look.say(
        look.paragraph(shell, 2), editing.texts().get("preset." + key + ".about"), look.normal());
    ask("field", draft.input(), RangePreset::likelyDate);
  }

  static void validity(Editing editing) {
    PresetWindow window = new PresetWindow(editing, "validity");
    window.ask("from", editing.draft().reference(), RangePreset::likelyStart);
    window.ask("to", editing.draft().reference(), RangePreset::likelyEnd);
    window.open(names -> RangePreset.validity(names.get(0), names.get(1), names.get(2)));
  }

  static void asOf(Editing editing) {
    PresetWindow window = new PresetWindow(editing, "asOf");
    window.ask("date", editing.draft().reference(), RangePreset::likelyStart);
    window.open(names -> RangePreset.asOf(names.get(0), names.get(1)));
  }

  private void ask(String key, List<Field> choices, Function<List<Field>, String> guess) {
    look.caption(shell, "preset." + key);
    Composite widget = editing.widgets().combo(shell);
    widget.setLayoutData(Look.stretched(1));
    Input input = Input.in(widget);
    input.offer(Field.names(choices));
    input.setText(guess.apply(choices));
    inputs.add(input);
  }

  private void open(Function<List<String>, RangePreset> preset) {
    Button earliest = option("presetEarliest");
    earliest.setSelection(draft.word(Tags.FALL_BACK_TO_EARLIEST).equals("Y"));
    Button dateOnly = option("presetDateOnly");
    Label time = look.paragraph(shell, 2);
    Look.say(time, editing.texts().get("preset.time"), look.warning());
    Composite buttons = look.box(shell, 2);
    buttons.setLayoutData(new GridData(SWT.END, SWT.END, true, true, 2, 1));
    Runnable apply =
        () -> {
          preset.apply(names()).applyTo(draft, dateOnly.getSelection(), earliest.getSelection());
          shell.close();
        };
    Button ok = look.button(buttons, SWT.PUSH, "ok", apply);
    look.button(buttons, SWT.PUSH, "cancel", shell::close);
    Runnable follow =
        () -> {
          ok.setEnabled(!names().contains(""));
          time.setVisible(Proposals.hasExtraTime(draft, names().get(0), names().get(1)));
        };
    inputs.forEach(input -> input.control().addListener(SWT.Modify, event -> follow.run()));
    follow.run();
    shell.setDefaultButton(ok);
    Point size = shell.computeSize(look.width(66), SWT.DEFAULT);
    Shells.place(shell, size.x, size.y);
    Shells.openModal(shell);
  }

  private Button option(String key) {
    Button option = look.button(shell, SWT.CHECK, key, () -> {});
    option.setLayoutData(Look.stretched(2));
    return option;
  }

  private List<String> names() {
    return inputs.stream().map(input -> input.text().strip()).collect(toList());
  }
}
