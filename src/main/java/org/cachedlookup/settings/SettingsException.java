package org.cachedlookup.settings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.cachedlookup.base.LookupException;

/** Settings that cannot run. */
public final class SettingsException extends LookupException {
  private static final long serialVersionUID = 1L;

  private final transient List<Problem> problems;

  public SettingsException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(joining(" ")));
    this.problems = List.copyOf(problems);
  }

  public List<Problem> problems() {
    return problems;
  }
}
