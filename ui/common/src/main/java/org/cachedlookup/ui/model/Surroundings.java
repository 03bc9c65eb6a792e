package org.cachedlookup.ui.model;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.Word;
import org.cachedlookup.stats.LastRuns;
import org.cachedlookup.stats.Statistics;
import org.cachedlookup.stored.Canvas;
import org.cachedlookup.stored.PlacedStep;
import org.cachedlookup.stored.ReferenceColumns;
import org.cachedlookup.ui.designer.EditedStep;
import org.jspecify.annotations.Nullable;

/** What lies around the step being edited: its hops, other steps' caches, and its last run. */
public final class Surroundings {
  private final EditedStep step;
  private final Canvas canvas;

  public Surroundings(EditedStep step) {
    this.step = step;
    this.canvas = step.canvas();
  }

  public List<String> stepsBefore() {
    return canvas.previous(step.name());
  }

  public List<String> stepsAfter() {
    return canvas.next(step.name());
  }

  public @Nullable Statistics lastRun() {
    return LastRuns.of(step.transformationName(), step.name());
  }

  /** The names of the caches that other steps fill or look in. */
  public List<String> cacheNames() {
    return others()
        .map(other -> other.get(Tags.CACHE_NAME))
        .filter(name -> !name.isEmpty())
        .distinct()
        .sorted()
        .collect(toList());
  }

  /** The settings of the other step that fills the cache of that name, or null. */
  public @Nullable Settings definitionOf(String cacheName) {
    return others()
        .filter(other -> !cacheName.isEmpty() && other.get(Tags.CACHE_NAME).equals(cacheName))
        .filter(other -> Word.find(Source.values(), other.get(Tags.SOURCE)) != Source.CACHE)
        .findFirst()
        .orElse(null);
  }

  /** Settings that name a step to which no hop leads, and their like. */
  public List<Problem> hopProblems(Settings settings) {
    return placed(settings, step.environment(() -> false)).linkProblems().stream()
        .filter(problem -> !problem.awaitsVariable())
        .collect(toList());
  }

  /** Whether the reference can be read now, rather than only during a run. */
  public boolean isAtHand(Settings settings) {
    Source source = source(settings);
    return source == Source.DATABASE
        || (source == Source.CACHE && !settings.get(Tags.CACHE_FILE).isBlank());
  }

  public Source source(Settings settings) {
    return placed(settings, step.environment(() -> false)).source();
  }

  /** The main input's layout, or empty. Blocks. */
  public List<Field> input(Settings settings, Environment environment) {
    return placed(settings, environment).input();
  }

  /** The columns of the reference, wherever it is. Blocks, and says why where it fails. */
  public List<Field> reference(Settings settings, Environment environment) {
    PlacedStep placed = placed(settings, environment);
    Source source = placed.source();
    if (source == Source.STREAM) {
      return placed.referenceInput();
    }
    if (source == Source.CACHE) {
      List<Field> filled = ReferenceColumns.filledHere(placed);
      if (!filled.isEmpty() || settings.get(Tags.CACHE_FILE).isBlank()) {
        return filled;
      }
    }
    try (Inspector inspector =
        new Inspector(settings.copy().set(Tags.SOURCE, source.word()), environment)) {
      return inspector.columns();
    }
  }

  private PlacedStep placed(Settings settings, Environment environment) {
    return new PlacedStep(step.form(), step.name(), settings, environment, canvas);
  }

  private Stream<Settings> others() {
    return canvas.steps().stream()
        .filter(other -> !other.equals(step.name()))
        .map(canvas::settings)
        .filter(Objects::nonNull);
  }
}
