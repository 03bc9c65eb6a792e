package org.cachedlookup.ui.dialog;

import static java.util.stream.Collectors.toList;

import java.util.List;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Proposals;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Look;
import org.cachedlookup.ui.window.Page;
import org.cachedlookup.ui.window.Part;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Points out keys that compare a time of day with a DATE column, and offers to leave it out. */
final class TimeOfDayOffer implements Part {
  private final Editing editing;
  private final Composite line;
  private final Label warning;

  TimeOfDayOffer(Editing editing, Page page) {
    this.editing = editing;
    line = editing.look().box(page.body(), 2);
    line.setLayoutData(Look.stretched(Page.COLUMNS));
    warning = editing.look().paragraph(line, 1);
    editing.button(line, "dateOnly", this::accept);
  }

  @Override
  public void refresh(List<Problem> problems) {
    List<Settings> keys = Proposals.keysWithTimeOfDay(editing.draft());
    Look.show(line, !keys.isEmpty());
    if (!keys.isEmpty()) {
      Settings key = keys.get(0);
      Look.say(
          warning,
          editing.texts().get("dateOnly.warning", key.get(Tags.FIELD), key.get(Tags.COLUMN)),
          editing.look().warning());
    }
  }

  private void accept() {
    Draft draft = editing.draft();
    List<Settings> timed = Proposals.keysWithTimeOfDay(draft);
    draft.setItems(
        Tags.KEYS,
        draft.items(Tags.KEYS).stream()
            .map(key -> timed.contains(key) ? key.copy().set(Tags.DATE_ONLY, "Y") : key)
            .collect(toList()));
  }
}
