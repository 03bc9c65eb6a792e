package org.cachedlookup.stored;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSystemException;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.design.Checks;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.design.Layouts;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.NoMatch;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.SettingList;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.Word;
import org.cachedlookup.stats.Statistics;
import org.jspecify.annotations.Nullable;

/** The answers that a designer wants of a step. */
public final class StepDesign {
  /** Receives one column that the step reads or writes, and the field that goes with it. */
  public interface Impact {
    void add(boolean writes, String table, String column, String field, String sql, String remark);
  }

  private static final List<Setting> FILES = List.of(Tags.CACHE_FILE, Tags.PRELOAD_FILE);

  private final PlacedStep step;
  private final Settings settings;
  private final UnaryOperator<String> variables;

  public StepDesign(PlacedStep step) {
    this.step = step;
    this.settings = step.settings();
    this.variables = step.environment()::resolve;
  }

  /** The layout on the hop to {@code next}, or on the main hops when that is null. */
  public RowLayout layout(RowLayout input, @Nullable String next) {
    if (step.form() == Form.WRITER || (next != null && step.isLinked(Link.NO_MATCH, next))) {
      return input;
    }
    if (next != null && step.isLinked(Link.STATISTICS, next)) {
      return input.only(Statistics.fields(), step.name());
    }
    if (step.form() == Form.READER) {
      List<Field> columns =
          settings.items(Tags.READER_COLUMNS).isEmpty()
              ? ReferenceColumns.of(step)
              : reference(Tags.READER_COLUMNS);
      return input.only(Layouts.reader(settings, variables, columns), step.name());
    }
    return input.with(
        Layouts.lookup(settings, variables, input.fields(), reference(Tags.RETURNS)), step.name());
  }

  /** Nothing outside the transformation is asked unless a type is left to its column. */
  private List<Field> reference(SettingList returns) {
    boolean needed =
        step.source() == Source.STREAM
            || settings.items(returns).stream().anyMatch(item -> item.get(Tags.TYPE).isBlank());
    return needed ? ReferenceColumns.of(step) : List.of();
  }

  /** Gives Verify its remarks: whether each is good news, and its text. */
  public void verify(BiConsumer<Boolean, String> remarks) {
    List<String> problems = problems();
    problems.forEach(problem -> remarks.accept(false, problem));
    if (problems.isEmpty()) {
      remarks.accept(true, HostText.get("check.ok"));
    }
  }

  /** Reads a database's columns, as the hosts' own lookups do under Verify. */
  private List<String> problems() {
    List<String> problems = step.hopProblems();
    if (step.form() != Form.READER && step.mainSources().isEmpty()) {
      problems.add(HostText.get("check.no_input"));
    }
    List<Field> input = step.input();
    List<Problem> found =
        Checks.problems(step.form(), settings, variables, input.isEmpty() ? null : input);
    found.forEach(problem -> problems.add(problem.toString()));
    if (found.isEmpty() && readsDatabase()) {
      try (Inspector inspector =
          new Inspector(settings.copy().set(Tags.RETRIES, "0"), step.environment())) {
        inspector.problems().forEach(problem -> problems.add(problem.toString()));
      } catch (LookupException e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    return problems;
  }

  public void impact(Impact impact) {
    if (!readsDatabase()) {
      return;
    }
    boolean inserts = Word.find(NoMatch.values(), step.resolved(Tags.NO_MATCH)) == NoMatch.INSERT;
    impact(impact, Tags.KEYS, Tags.FIELD, "impact.key", false);
    impact(impact, Tags.RETURNS, Tags.NAME, "impact.return", false);
    if (inserts) {
      impact(impact, Tags.KEYS, Tags.FIELD, "impact.insert", true);
      impact(impact, Tags.INSERT_VALUES, Tags.FIELD, "impact.insert", true);
    }
  }

  private void impact(
      Impact impact, SettingList list, Setting fieldTag, String remark, boolean writes) {
    for (Settings item : settings.items(list)) {
      String column = variables.apply(item.get(Tags.COLUMN));
      String field = variables.apply(item.get(fieldTag));
      impact.add(
          writes,
          step.resolved(Tags.TABLE),
          column,
          field.isEmpty() && fieldTag == Tags.NAME ? column : field,
          step.resolved(Tags.QUERY),
          HostText.get(remark));
    }
  }

  private boolean readsDatabase() {
    return step.form() == Form.LOOKUP && step.source() == Source.DATABASE;
  }

  /** The files that the settings name, as written. */
  public static List<String> files(Settings settings) {
    return FILES.stream().map(settings::get).filter(file -> !file.isEmpty()).collect(toList());
  }

  /** Gives a file the name that it has in an export. */
  public interface Naming {
    String name(FileObject file) throws FileSystemException;
  }

  /** Points the settings at the exported names, since a path relative to an archive is no use. */
  public static Settings exported(Settings settings, Environment environment, Naming naming) {
    for (Setting setting : FILES) {
      if (!settings.get(setting).isEmpty()) {
        try {
          settings.set(
              setting, naming.name(environment.file(environment.resolve(settings.get(setting)))));
        } catch (FileSystemException e) {
          throw HostText.wrap(e);
        }
      }
    }
    return settings;
  }
}
