package org.cachedlookup.ui.window;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** Beside the window's buttons: how the last action went, or else the first thing left to mend. */
final class StatusLine {
  private static final int LONGEST = 260;

  private final Look look;
  private final Texts texts;
  private final Composite line;
  private final Label message;
  private final Button showMe;
  private String report = "";
  private boolean failed;
  private @Nullable Problem first;

  StatusLine(Composite parent, Look look, Texts texts, Consumer<Problem> goTo) {
    this.look = look;
    this.texts = texts;
    line = look.box(parent, 2);
    line.setLayoutData(Look.stretched(1));
    message = look.paragraph(line, 1);
    showMe = look.button(line, SWT.PUSH, "show", () -> goTo.accept(requireNonNull(first)));
  }

  void report(String text, boolean failure) {
    report = text.strip().replaceAll("\\s*\\R\\s*", " ");
    failed = failure;
  }

  void refresh(List<Problem> problems, boolean gently) {
    first = problems.isEmpty() ? null : problems.get(0);
    String text = report;
    Color colour = failed ? look.error() : look.good();
    if (report.isEmpty() && first != null) {
      int more = problems.size() - 1;
      String placed = texts.titled(first);
      text = more == 0 ? placed : texts.get("problem.more", placed, more);
      colour = gently ? look.faint() : look.error();
    }
    Look.say(message, text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text, colour);
    message.setToolTipText(text);
    Look.show(showMe, report.isEmpty() && first != null);
  }

  void setVisible(boolean visible) {
    Look.show(line, visible);
  }
}
