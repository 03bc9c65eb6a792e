package org.cachedlookup.stored;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.Word;
import org.jspecify.annotations.Nullable;

/** One of the three steps among its neighbours: which hop is which, and what arrives on them. */
public final class PlacedStep {
  /**
   * Steps whose design-time layout is what they emit, and costs nothing to ask for. Others run a
   * query or load a transformation for it, or pass on fields that they do not declare.
   */
  private static final Set<String> PREDICTABLE =
      Set.of(
          "BlockingStep",
          "CacheWriter",
          "Calculator",
          "Constant",
          "CsvInput",
          "DataGrid",
          "Dummy",
          "FilterRows",
          "Injector",
          "RowGenerator",
          "SelectValues",
          "Sequence",
          "SortRows");

  private final Form form;
  private final String name;
  private final Settings settings;
  private final Environment environment;
  private final Canvas canvas;

  public PlacedStep(
      Form form, String name, Settings settings, Environment environment, Canvas canvas) {
    this.form = form;
    this.name = name;
    this.settings = settings;
    this.environment = environment;
    this.canvas = canvas;
  }

  public Form form() {
    return form;
  }

  public String name() {
    return name;
  }

  public Settings settings() {
    return settings;
  }

  public Environment environment() {
    return environment;
  }

  public Canvas canvas() {
    return canvas;
  }

  public String resolved(Setting setting) {
    return environment.resolve(settings.get(setting));
  }

  public boolean isLinked(Link link, String step) {
    return resolved(link.setting()).equalsIgnoreCase(step);
  }

  public Source source() {
    Source source = Word.find(Source.values(), resolved(Tags.SOURCE));
    return form == Form.READER ? Source.CACHE : source == null ? Source.DATABASE : source;
  }

  List<String> mainSources() {
    return canvas.previous(name).stream()
        .filter(step -> !isLinked(Link.REFERENCE, step))
        .collect(toList());
  }

  /** The design-time layout of the main input, or empty. The hosts' own mixes in the reference. */
  public List<Field> input() {
    List<String> sources = mainSources();
    return sources.isEmpty() ? List.of() : canvas.fields(sources.get(0), name);
  }

  /** The design-time layout of the reference hop, or empty. */
  public List<Field> referenceInput() {
    String step = resolved(Tags.REFERENCE_STEP);
    return step.isEmpty() ? List.of() : canvas.fields(step, name);
  }

  /** The main input's layout where a run can rely on it before the first row. */
  public @Nullable List<Field> predictableInput() {
    List<String> sources = mainSources();
    if (sources.isEmpty()) {
      return null;
    }
    Set<String> steps = new HashSet<>(canvas.upstream(sources.get(0)));
    steps.add(sources.get(0));
    if (!steps.stream().map(canvas::type).allMatch(PREDICTABLE::contains)) {
      return null;
    }
    // An Injector need not declare its fields.
    boolean undeclared =
        steps.stream()
            .filter(step -> canvas.previous(step).isEmpty())
            .anyMatch(step -> canvas.fields(step, canvas.next(step).get(0)).isEmpty());
    List<Field> input = undeclared ? List.of() : input();
    return input.isEmpty() ? null : input;
  }

  /** Hops that would lose rows or block for ever. A disabled statistics hop does neither. */
  public List<String> hopProblems() {
    List<String> problems = new ArrayList<>();
    List<String> previous = canvas.previous(name);
    if (form == Form.READER && !previous.isEmpty()) {
      problems.add(HostText.get("hop.reader", previous.get(0)));
    }
    linkProblems().forEach(problem -> problems.add(problem.toString()));
    return problems;
  }

  /** Those of {@link #hopProblems} that lie in a setting which names a step. */
  public List<Problem> linkProblems() {
    List<Problem> problems = new ArrayList<>();
    String reference = resolved(Tags.REFERENCE_STEP);
    boolean hasReferenceHop = canvas.previous(name).stream().anyMatch(reference::equalsIgnoreCase);
    if (!reference.isEmpty() && hasReferenceHop != (source() == Source.STREAM)) {
      problems.add(
          problem(Link.REFERENCE, hasReferenceHop ? "hop.unread" : "hop.missing.reference_step"));
    }
    String noMatch = resolved(Tags.NO_MATCH_STEP);
    if (!noMatch.isEmpty()
        && redirects()
        && canvas.next(name).stream().noneMatch(noMatch::equalsIgnoreCase)) {
      problems.add(problem(Link.NO_MATCH, "hop.missing.no_match_step"));
    }
    if (!noMatch.isEmpty() && isLinked(Link.STATISTICS, noMatch)) {
      problems.add(problem(Link.STATISTICS, "hop.twice"));
    }
    return problems;
  }

  private boolean redirects() {
    String action = resolved(Tags.NO_MATCH);
    return action.isBlank() || Link.redirects(action) || Link.redirects(resolved(Tags.NULL_KEY));
  }

  private Problem problem(Link link, String key) {
    return new Problem(link.setting(), null, 0, HostText.get(key, resolved(link.setting())));
  }
}
