package org.cachedlookup.ui.window;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The SWT control inside one of the host's variable-aware widgets. */
public final class Input {
  private final Control control;
  private final Supplier<String> getter;
  private final Consumer<String> setter;

  private Input(Control control, Supplier<String> getter, Consumer<String> setter) {
    this.control = control;
    this.getter = getter;
    this.setter = setter;
  }

  public static Input in(Control widget) {
    return requireNonNull(find(widget), "The host's widget holds no text");
  }

  private static @Nullable Input find(Control control) {
    if (control instanceof Text) {
      return new Input(control, ((Text) control)::getText, ((Text) control)::setText);
    }
    if (control instanceof CCombo) {
      return new Input(control, ((CCombo) control)::getText, ((CCombo) control)::setText);
    }
    if (control instanceof Combo) {
      return new Input(control, ((Combo) control)::getText, ((Combo) control)::setText);
    }
    if (control instanceof StyledText) {
      return new Input(control, ((StyledText) control)::getText, ((StyledText) control)::setText);
    }
    Control[] children =
        control instanceof Composite ? ((Composite) control).getChildren() : new Control[0];
    return Arrays.stream(children)
        .map(Input::find)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  public Control control() {
    return control;
  }

  public String text() {
    return getter.get();
  }

  public void setText(String text) {
    setter.accept(text);
  }

  /** Fills a drop-down list, and keeps the text that it shows. */
  public void offer(List<String> choices) {
    CCombo combo = (CCombo) control;
    if (!Arrays.asList(combo.getItems()).equals(choices)) {
      String text = text();
      combo.setItems(choices.toArray(new String[0]));
      combo.setVisibleItemCount(Math.min(12, choices.size()));
      if (!text().equals(text)) {
        setText(text);
      }
    }
  }
}
