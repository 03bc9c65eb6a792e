package org.cachedlookup.ui.window;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Shell;

/** The manual of one dialog. It is built from the dialog's own text, and needs no browser. */
final class HelpWindow {
  private HelpWindow() {}

  static void open(Editing editing, List<Page> pages) {
    Look look = editing.look();
    Texts texts = editing.texts();
    Shell shell = look.styled(new Shell(editing.shell(), SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MAX));
    shell.setText(texts.get("help.title", texts.get("title")));
    shell.setImage(editing.widgets().stepImage());
    shell.setLayout(look.grid(1, 2 * look.margin()));
    StyledText text = look.reader(shell, 1);
    text.append(texts.get("help.about") + "\n\n" + texts.get("help.general") + "\n");
    Set<String> described = new HashSet<>();
    for (Page page : pages) {
      look.appendBold(text, "\n" + texts.get("help.tab", texts.plain("tab." + page.key())) + "\n");
      int body = text.getLineCount() - 1;
      if (texts.has("intro." + page.key())) {
        text.append(texts.get("intro." + page.key()) + "\n");
      }
      for (Part part : page.parts()) {
        part.describe(
            (title, entry) -> {
              if (described.add(title)) {
                look.appendBold(text, "\n" + title + "\n");
                text.append(entry + "\n");
              }
            });
      }
      text.setLineBackground(body - 1, 1, look.track());
    }
    Button close = look.button(shell, SWT.PUSH, "close", shell::close);
    ((GridData) close.getLayoutData()).horizontalAlignment = SWT.END;
    shell.setDefaultButton(close);
    Shells.place(shell, look.width(95), look.width(75));
    shell.open();
  }
}
