package org.cachedlookup.ui.dialog;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cachedlookup.design.Sample;
import org.cachedlookup.settings.NoMatch;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Reports;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Look;
import org.cachedlookup.ui.window.Page;
import org.cachedlookup.ui.window.Part;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Looks up one key that the user types, and shows the answer and the SQL. */
final class TryPage implements Part {
  private final Editing editing;
  private final Composite boxes;
  private final Button button;
  private final Label obstacle;
  private final StyledText answer;
  private final Map<String, Text> values = new LinkedHashMap<>();

  private TryPage(Editing editing, Page page) {
    this.editing = editing;
    Look look = editing.look();
    page.introduce();
    boxes = look.box(page.body(), 2);
    boxes.setLayoutData(Look.stretched(Page.COLUMNS));
    button = editing.button(page.body(), "try", this::ask);
    obstacle = look.paragraph(page.body(), Page.COLUMNS - 1);
    answer = look.reader(page.body(), Page.COLUMNS);
  }

  static void build(Editing editing) {
    Page page = editing.page("try");
    page.add(new TryPage(editing, page));
  }

  @Override
  public void refresh(List<Problem> problems) {
    Draft draft = editing.draft();
    List<String> fields =
        draft.items(Tags.KEYS).stream()
            .flatMap(key -> Stream.of(key.get(Tags.FIELD), key.get(Tags.FIELD2)))
            .map(field -> draft.resolve(field).strip())
            .filter(field -> !field.isEmpty())
            .distinct()
            .collect(toList());
    if (!fields.equals(List.copyOf(values.keySet()))) {
      Arrays.stream(boxes.getChildren()).forEach(Control::dispose);
      values.clear();
      fields.forEach(this::addBox);
    }
    boolean atHand = editing.surroundings().isAtHand(draft.snapshot());
    String key = !atHand ? "try.notAtHand" : fields.isEmpty() ? "try.noKeys" : "";
    Look.say(obstacle, key.isEmpty() ? "" : editing.texts().get(key), editing.look().faint());
    button.setEnabled(key.isEmpty());
  }

  private void addBox(String field) {
    Look look = editing.look();
    Look.say(look.label(boxes, ""), field, look.normal());
    Text box = look.styled(new Text(boxes, SWT.SINGLE | SWT.BORDER));
    box.setMessage(editing.texts().get("try.null"));
    box.setLayoutData(new GridData(look.width(32), SWT.DEFAULT));
    box.addListener(
        SWT.Traverse,
        event -> {
          // Here Enter means Try, not OK.
          if (event.detail == SWT.TRAVERSE_RETURN) {
            event.detail = SWT.TRAVERSE_NONE;
            event.doit = true;
            ask();
          }
        });
    values.put(field, box);
  }

  private void ask() {
    Map<String, String> typed = new HashMap<>();
    values.forEach((field, box) -> typed.put(field, box.getText()));
    answer.setText("");
    // Where the row would go plays no part, and its hop may not be drawn yet.
    Settings settings =
        editing.draft().snapshot().set(Tags.NO_MATCH, NoMatch.KEEP.word()).set(Tags.NULL_KEY, "");
    editing
        .tasks()
        .inspect(
            "try", settings, inspector -> inspector.tryKey(typed), this::show, this::showFailure);
  }

  private void show(Sample sample) {
    String[] headAndRows = Reports.answer(editing.texts(), sample).split("\n", 2);
    editing.look().appendBold(answer, headAndRows[0] + "\n");
    answer.append(headAndRows.length > 1 ? headAndRows[1] + "\n" : "");
    if (!sample.statements().isEmpty()) {
      editing.look().appendBold(answer, "\n" + editing.texts().get("try.sql") + "\n");
      answer.append(String.join("\n\n", sample.statements()));
    }
  }

  private void showFailure(String message) {
    answer.setText(message);
    answer.setStyleRange(new StyleRange(0, answer.getCharCount(), editing.look().error(), null));
  }
}
