package org.cachedlookup.ui.window;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** A button that asks about the reference, with a line beside it for the answer. */
public final class Inquiry implements Part {
  private final Editing editing;
  private final String key;
  private final Button button;
  private final Label answer;
  private BooleanSupplier enabled = () -> true;
  private @Nullable Settings answeredFor;

  Inquiry(Editing editing, Composite page, String key, Function<Inspector, String> question) {
    this.editing = editing;
    this.key = key;
    Look look = editing.look();
    look.label(page, "");
    Composite line = look.box(page, 2);
    line.setLayoutData(Look.stretched(Page.COLUMNS - 1));
    button = editing.button(line, key, () -> ask(question));
    ((GridData) button.getLayoutData()).verticalAlignment = SWT.BEGINNING;
    answer = look.paragraph(line, 1);
  }

  public void enabledWhen(BooleanSupplier condition) {
    enabled = condition;
  }

  /** An answer goes once the settings that it was given for have changed. */
  @Override
  public void refresh(List<Problem> problems) {
    button.setEnabled(enabled.getAsBoolean());
    if (!editing.draft().snapshot().equals(answeredFor)) {
      Look.say(answer, editing.texts().get("tip." + key), editing.look().faint());
    }
  }

  @Override
  public void describe(BiConsumer<String, String> entries) {
    entries.accept(editing.texts().plain("button." + key), editing.texts().get("tip." + key));
  }

  private void ask(Function<Inspector, String> question) {
    Settings asked = editing.draft().snapshot();
    Look look = editing.look();
    editing
        .tasks()
        .inspect(
            key,
            asked,
            question,
            text -> show(asked, text, look.normal()),
            text -> show(asked, text, look.error()));
  }

  private void show(Settings asked, String text, Color colour) {
    answeredFor = asked;
    Look.say(answer, text, colour);
    editing.refreshSoon();
  }
}
