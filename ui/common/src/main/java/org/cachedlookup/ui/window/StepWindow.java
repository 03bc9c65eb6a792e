package org.cachedlookup.ui.window;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.List;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.ui.designer.EditedStep;
import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Surroundings;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The frame of a step's dialog: its name, its pages, a status line, and Help, OK and Cancel. */
public final class StepWindow implements Editing {
  /** The key under which a widget names the setting or list that it edits. */
  public static final String EDITS = "org.cachedlookup.edits";

  private static final int TYPING_PAUSE_MILLIS = 250;

  private final Widgets widgets;
  private final EditedStep step;
  private final Surroundings surroundings;
  private final Texts texts;
  private final Draft draft;
  private final Shell shell;
  private final Look look;
  private final Text name;
  private final CTabFolder folder;
  private final Tasks tasks;
  private final StatusLine status;
  private final Button ok;
  private final List<Page> pages = new ArrayList<>();
  private final Runnable refresher = this::refresh;
  private Settings reportedOn = new Settings();
  private @Nullable String result;

  /** {@code kind} prefixes the step's own keys in the message bundle. */
  public StepWindow(Shell parent, Widgets widgets, EditedStep step, String kind) {
    this.widgets = widgets;
    this.step = step;
    surroundings = new Surroundings(step);
    texts = new Texts(widgets.vocabulary(), kind);
    draft = new Draft(step.form(), step.settings(), step.environment(() -> false)::resolve);
    shell = new Shell(parent, SWT.DIALOG_TRIM | SWT.RESIZE | SWT.MAX | SWT.MIN);
    shell.setText(texts.get("title"));
    shell.setImage(widgets.stepImage());
    look = new Look(shell, widgets, texts);
    shell.setLayout(look.grid(1, 2 * look.margin()));

    Composite header = look.box(shell, 3);
    header.setLayoutData(Look.stretched(1));
    look.caption(header, "label.name");
    name = look.styled(new Text(header, SWT.SINGLE | SWT.BORDER));
    name.setText(step.name());
    name.setLayoutData(Look.stretched(1));
    look.label(header, "").setImage(widgets.stepImage());

    folder = look.styled(new CTabFolder(shell, SWT.BORDER));
    folder.setLayoutData(new GridData(SWT.FILL, SWT.FILL, true, true));

    Composite footer = look.box(shell, 4);
    footer.setLayoutData(Look.stretched(1));
    look.button(footer, SWT.PUSH, "help", this::help);
    tasks = new Tasks(footer, look, texts, step, this::commit);
    status = new StatusLine(footer, look, texts, this::goTo);
    ok = look.button(footer, SWT.PUSH, "ok", this::accept);
    look.button(footer, SWT.PUSH, "cancel", shell::close);
  }

  /** Shows the window until it is closed. Gives the step's name after OK, and null after Cancel. */
  public @Nullable String open() {
    draft.onChange(this::refreshSoon);
    tasks.onChange(this::showProgress);
    name.addModifyListener(event -> refreshSoon());
    shell.addListener(SWT.Help, event -> help());
    TabKeys.install(folder);
    shell.addListener(
        SWT.Close, event -> widgets.rememberBounds(shell.getText(), shell.getBounds()));
    shell.setDefaultButton(ok);
    shell.setMinimumSize(look.width(96), look.width(45));
    folder.setSelection(0);
    Rectangle remembered = widgets.rememberedBounds(shell.getText());
    if (remembered == null) {
      Shells.place(shell, look.width(126), look.width(88));
    } else {
      Shells.keepOnScreen(shell, remembered);
    }
    refresh();
    name.selectAll();
    name.setFocus();
    Shells.openModal(shell);
    return result;
  }

  /** Mistakes do not stand in the way: a step is often saved before its hops are drawn. */
  private void accept() {
    commit();
    if (name.getText().isBlank()) {
      reportFailure(texts.get("problem.name"));
      name.setFocus();
      return;
    }
    result = name.getText();
    if (draft.isChanged() || !result.equals(step.name())) {
      step.change(draft.snapshot());
    }
    shell.close();
  }

  private void help() {
    HelpWindow.open(this, pages);
  }

  private void commit() {
    pages.forEach(page -> page.parts().forEach(Part::commit));
  }

  private void refresh() {
    if (shell.isDisposed()) {
      return;
    }
    commit();
    if (!draft.snapshot().equals(reportedOn)) {
      status.report("", false);
    }
    List<Problem> problems = new ArrayList<>(draft.problems());
    problems.addAll(surroundings.hopProblems(draft.snapshot()));
    List<Problem> mistakes =
        problems.stream().filter(problem -> !draft.isYetToFillIn(problem)).collect(toList());
    pages.forEach(page -> page.refresh(mistakes));
    status.refresh(mistakes.isEmpty() ? problems : mistakes, mistakes.isEmpty());
    showProgress();
  }

  private void showProgress() {
    status.setVisible(!tasks.isBusy());
    Composite footer = ok.getParent();
    footer.layout(true, true);
    // Laying out the pages again is slow, and needed only when the status wraps.
    if (footer.computeSize(footer.getSize().x, SWT.DEFAULT).y != footer.getSize().y) {
      shell.layout();
    }
  }

  private void goTo(Problem problem) {
    for (Page page : pages) {
      for (Part part : page.parts()) {
        if (part.holds(problem)) {
          page.select();
          part.focusOn(problem);
          return;
        }
      }
    }
  }

  @Override
  public Page page(String key) {
    Page page = new Page(this, folder, key);
    pages.add(page);
    return page;
  }

  @Override
  public Button button(Composite parent, String key, Runnable action) {
    return look.button(
        parent,
        SWT.PUSH,
        key,
        () -> {
          commit();
          status.report("", false);
          action.run();
          refresh();
        });
  }

  @Override
  public void report(String message) {
    announce(message, false);
  }

  @Override
  public void reportFailure(String message) {
    announce(message, true);
  }

  private void announce(String message, boolean failure) {
    reportedOn = draft.snapshot();
    status.report(message, failure);
    refresh();
  }

  @Override
  public void refreshSoon() {
    shell.getDisplay().timerExec(TYPING_PAUSE_MILLIS, refresher);
  }

  @Override
  public Shell shell() {
    return shell;
  }

  @Override
  public Widgets widgets() {
    return widgets;
  }

  @Override
  public Texts texts() {
    return texts;
  }

  @Override
  public Look look() {
    return look;
  }

  @Override
  public Draft draft() {
    return draft;
  }

  @Override
  public Surroundings surroundings() {
    return surroundings;
  }

  @Override
  public Tasks tasks() {
    return tasks;
  }
}
