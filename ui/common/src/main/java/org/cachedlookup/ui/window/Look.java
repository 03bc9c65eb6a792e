package org.cachedlookup.ui.window;

import org.cachedlookup.ui.designer.Widgets;
import org.cachedlookup.ui.model.Texts;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;

/** Makes plain SWT controls in the host's style, and owns one window's fonts and colours. */
public final class Look {
  private final Widgets widgets;
  private final Texts texts;
  private final Font bold;
  private final Color normal;
  private final Color faint;
  private final Color disabled;
  private final Color error;
  private final Color errorFill;
  private final Color warning;
  private final Color good;
  private final Color track;
  private final int letter;

  Look(Shell shell, Widgets widgets, Texts texts) {
    this.widgets = widgets;
    this.texts = texts;
    widgets.style(shell);
    FontData[] font = shell.getFont().getFontData();
    font[0].setStyle(SWT.BOLD);
    bold = new Font(shell.getDisplay(), font);
    shell.addDisposeListener(event -> bold.dispose());
    boolean dark = shell.getBackground().getRGB().getHSB()[2] < 0.5;
    normal = colour(shell, dark ? 0xEEEEEE : 0x202020);
    faint = colour(shell, dark ? 0xB0B0B0 : 0x5E5E5E);
    disabled = colour(shell, 0x8C8C8C);
    error = colour(shell, dark ? 0xFF8A80 : 0xB3261E);
    errorFill = colour(shell, dark ? 0x6B2B28 : 0xFBD9D6);
    warning = colour(shell, dark ? 0xFFC266 : 0x9A5B00);
    good = colour(shell, dark ? 0x6FCF97 : 0x1E7B4B);
    track = colour(shell, dark ? 0x484848 : 0xE4E8EC);
    GC gc = new GC(shell);
    letter = gc.textExtent("0").x;
    gc.dispose();
  }

  /** The colour goes when {@code owner} does. */
  public static Color colour(Control owner, int rgb) {
    Color colour = new Color(owner.getDisplay(), rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
    owner.addDisposeListener(event -> colour.dispose());
    return colour;
  }

  public Color normal() {
    return normal;
  }

  public Color faint() {
    return faint;
  }

  public Color error() {
    return error;
  }

  Color errorFill() {
    return errorFill;
  }

  public Color warning() {
    return warning;
  }

  public Color good() {
    return good;
  }

  /** A background that stands out a little. */
  public Color track() {
    return track;
  }

  public Font bold() {
    return bold;
  }

  /** The width of so many characters, so that sizes follow the font. */
  public int width(int letters) {
    return letters * letter;
  }

  public int margin() {
    return widgets.margin();
  }

  public <C extends Control> C styled(C control) {
    widgets.style(control);
    return control;
  }

  /** A grid of so many columns, with no border around it. */
  public Composite box(Composite parent, int columns) {
    Composite box = styled(new Composite(parent, SWT.NONE));
    box.setLayout(grid(columns, 0));
    return box;
  }

  public GridLayout grid(int columns, int border) {
    GridLayout layout = new GridLayout(columns, false);
    layout.marginWidth = border;
    layout.marginHeight = border;
    layout.horizontalSpacing = 2 * margin();
    layout.verticalSpacing = margin();
    return layout;
  }

  public Label label(Composite parent, String text) {
    Label label = styled(new Label(parent, SWT.NONE));
    label.setText(text);
    return label;
  }

  /** The label of the control that is made next. */
  public Label caption(Composite parent, String key) {
    Label label = label(parent, texts.get(key));
    label.setLayoutData(new GridData(SWT.END, SWT.CENTER, false, false));
    return label;
  }

  /** A label that wraps to the width that it is given. */
  public Label paragraph(Composite parent, int span) {
    Label label = styled(new Label(parent, SWT.WRAP));
    GridData data = stretched(span);
    data.widthHint = width(20);
    label.setLayoutData(data);
    return label;
  }

  public Button button(Composite parent, int style, String key, Runnable action) {
    Button button = styled(new Button(parent, style));
    button.setText(texts.get("button." + key));
    if (texts.has("tip." + key)) {
      button.setToolTipText(texts.get("tip." + key));
    }
    GridData data = new GridData(SWT.BEGINNING, SWT.CENTER, false, false);
    if (style == SWT.PUSH) {
      data.widthHint = Math.max(width(11), button.computeSize(SWT.DEFAULT, SWT.DEFAULT).x);
    }
    button.setLayoutData(data);
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }

  /** Text to read and copy, which the Tab key passes through. */
  public StyledText reader(Composite parent, int span) {
    StyledText text =
        styled(new StyledText(parent, SWT.BORDER | SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL));
    text.setMargins(2 * margin(), 2 * margin(), 2 * margin(), 2 * margin());
    text.setAlwaysShowScrollBars(false);
    GridData data = new GridData(SWT.FILL, SWT.FILL, true, true, span, 1);
    data.widthHint = width(20);
    data.heightHint = width(10);
    text.setLayoutData(data);
    return text;
  }

  public void appendBold(StyledText text, String line) {
    int start = text.getCharCount();
    text.append(line);
    text.setStyleRange(new StyleRange(start, line.length(), null, null, SWT.BOLD));
  }

  /** A label only fades, because GTK draws a box behind a disabled one. */
  void enable(Control control, boolean enabled) {
    if (control instanceof Label) {
      fade(control, !enabled);
    } else {
      control.setEnabled(enabled);
    }
  }

  void fade(Control control, boolean faded) {
    control.setForeground(faded ? disabled : normal);
  }

  public static GridData stretched(int span) {
    return new GridData(SWT.FILL, SWT.CENTER, true, false, span, 1);
  }

  /** Shows a control, or takes it out of its layout. */
  public static void show(Control control, boolean shown) {
    if (control.getLayoutData() == null) {
      control.setLayoutData(new GridData());
    }
    ((GridData) control.getLayoutData()).exclude = !shown;
    control.setVisible(shown);
  }

  /** Sets text that may come from the user, in which an ampersand is not a mnemonic. */
  public static void say(Label label, String text, Color colour) {
    label.setText(text.replace("&", "&&"));
    label.setForeground(colour);
  }
}
