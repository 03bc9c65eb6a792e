package org.cachedlookup.ui.dialog;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.function.Consumer;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.ui.model.Draft;
import org.cachedlookup.ui.model.Proposals;
import org.cachedlookup.ui.window.Editing;

/** Finds the input's fields and the reference's columns in the background, for the draft. */
final class Discovery {
  private static final List<Setting> DEFINING =
      List.of(
          Tags.SOURCE,
          Tags.CONNECTION,
          Tags.SCHEMA,
          Tags.TABLE,
          Tags.QUERY,
          Tags.REFERENCE_STEP,
          Tags.CACHE_NAME,
          Tags.CACHE_FILE,
          Tags.PASSPHRASE);

  private final Editing editing;
  private final Draft draft;
  private List<String> askedFor = List.of();
  private String failure = "";

  Discovery(Editing editing) {
    this.editing = editing;
    this.draft = editing.draft();
  }

  void start() {
    readInput(() -> {});
    update();
  }

  /** Why the columns of the reference, as it is now defined, could not be read; or empty. */
  String failure() {
    return askedFor.equals(definition()) ? failure : "";
  }

  /** Quietly reads the columns for the drop-down lists, if the reference is another by now. */
  void update() {
    if (!askedFor.equals(definition()) && !editing.shell().isDisposed()) {
      draft.setReference(List.of());
      if (hasReference()) {
        readColumns(() -> {}, message -> editing.refreshSoon());
      }
    }
  }

  /** Reads the input afresh, and goes on if there is one. */
  void withInput(Runnable then) {
    readInput(
        () -> {
          if (draft.input().isEmpty()) {
            editing.reportFailure(editing.texts().get("propose.noInput"));
          } else {
            then.run();
          }
        });
  }

  /** Reads the columns afresh, and goes on if there are any. */
  void withColumns(Runnable then) {
    readColumns(
        () -> {
          if (draft.reference().isEmpty()) {
            editing.reportFailure(editing.texts().get("columns.unknown"));
          } else {
            then.run();
          }
        },
        editing::reportFailure);
  }

  /** Reads both afresh, and goes on even without them: names can be typed. */
  void withAnyFields(Runnable then) {
    boolean readable = hasReference() && failure().isEmpty();
    readInput(readable ? () -> readColumns(then, message -> then.run()) : then);
  }

  void getColumns(SettingList list) {
    withColumns(
        () -> {
          List<Settings> typed = Proposals.typed(draft, list);
          List<Settings> more = Proposals.returns(draft, list);
          if (!typed.equals(draft.items(list))) {
            draft.setItems(list, typed);
            editing.report(editing.texts().get("getColumns.typed"));
          } else if (more.isEmpty()) {
            editing.report(editing.texts().get("getColumns.none"));
          } else {
            draft.addItems(list, more);
          }
        });
  }

  private void readInput(Runnable then) {
    Settings settings = draft.snapshot();
    editing
        .tasks()
        .start(
            "input",
            environment -> editing.surroundings().input(settings, environment),
            input -> {
              draft.setInput(input);
              then.run();
            },
            editing::reportFailure);
  }

  private void readColumns(Runnable then, Consumer<String> onFailure) {
    askedFor = definition();
    failure = "";
    Settings settings = draft.snapshot();

    editing
        .tasks()
        .start(
            "columns",
            environment -> editing.surroundings().reference(settings, environment),
            columns -> {
              draft.setReference(columns);
              then.run();
            },
            message -> {
              failure = message;
              onFailure.accept(message);
            });
  }

  private boolean hasReference() {
    if (Form.WRITER.equals(draft.form())) {
      return false;
    }
    switch (source()) {
      case DATABASE:
        return isSet(Tags.CONNECTION) && isSet(Tags.TABLE) != isSet(Tags.QUERY);
      case STREAM:
        return isSet(Tags.REFERENCE_STEP);
      default:
        return isSet(Tags.CACHE_FILE) || isSet(Tags.CACHE_NAME);
    }
  }

  Source source() {
    return editing.surroundings().source(draft.snapshot());
  }

  private boolean isSet(Setting setting) {
    return !draft.get(setting).isBlank();
  }

  private List<String> definition() {
    return DEFINING.stream().map(draft::get).collect(toList());
  }
}
