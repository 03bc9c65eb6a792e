package org.cachedlookup.ui.dialog;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.cachedlookup.design.Checks;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.settings.NoMatch;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Proposals;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Page;
import org.eclipse.swt.SWT;

/** The lookup's first tab: all that most lookups need. */
final class LookupPage {
  private final Editing editing;
  private final Draft draft;
  private final Discovery discovery;

  LookupPage(Editing editing, Discovery discovery) {
    this.editing = editing;
    this.draft = editing.draft();
    this.discovery = discovery;
  }

  void build() {
    Page page = editing.page("lookup");
    page.row(Tags.SOURCE).on(SWT.Selection, discovery::update);
    new DatabaseRows(editing, discovery).build(page);
    page.choice(Tags.REFERENCE_STEP, editing.surroundings()::stepsBefore)
        .shownWhen(
            () ->
                draft.mayBe(Tags.SOURCE, Source.STREAM)
                    || !draft.get(Tags.REFERENCE_STEP).isEmpty())
        .on(SWT.Selection, discovery::start);
    CacheRows cache = new CacheRows(editing, discovery);
    BooleanSupplier fromCache = () -> draft.mayBe(Tags.SOURCE, Source.CACHE);
    cache.name(page).shownWhen(fromCache);
    cache.file(page, Tags.CACHE_FILE, SWT.OPEN).shownWhen(fromCache).remark(discovery::failure);
    page.row(Tags.MODE).shownWhen(() -> draft.mayBe(Tags.SOURCE, Source.DATABASE));

    page.list(Tags.KEYS, List.of(Tags.COLUMN, Tags.CONDITION, Tags.FIELD))
        .button(
            "propose", () -> discovery.withInput(() -> discovery.withColumns(this::proposeKeys)))
        .button("validity", () -> discovery.withAnyFields(() -> PresetWindow.validity(editing)))
        .button("asOf", () -> discovery.withAnyFields(() -> PresetWindow.asOf(editing)));
    page.add(new TimeOfDayOffer(editing, page));
    page.list(Tags.RETURNS)
        .button("getColumns", () -> discovery.getColumns(Tags.RETURNS))
        .button("check", this::check);

    page.row(Tags.NO_MATCH);
    page.choice(Tags.NO_MATCH_STEP, editing.surroundings()::stepsAfter)
        .shownWhen(
            () ->
                !draft.get(Tags.NO_MATCH_STEP).isEmpty()
                    || draft.word(Tags.NO_MATCH).equals(NoMatch.REDIRECT.word()));
  }

  private void proposeKeys() {
    List<Settings> keys = Proposals.keys(draft);
    draft.addItems(Tags.KEYS, keys);
    if (keys.isEmpty()) {
      editing.report(editing.texts().get("propose.none"));
    }
  }

  private void check() {
    if (discovery.source() == Source.DATABASE) {
      editing
          .tasks()
          .inspect(
              "check",
              draft.snapshot(),
              Inspector::problems,
              this::checked,
              editing::reportFailure);
    } else {
      discovery.withColumns(
          () -> checked(Checks.againstStream(draft.snapshot(), draft::resolve, draft.reference())));
    }
  }

  private void checked(List<Problem> problems) {
    draft.setInspected(problems);
    if (draft.problems().isEmpty()) {
      editing.report(editing.texts().get("check.fine"));
    }
  }
}
