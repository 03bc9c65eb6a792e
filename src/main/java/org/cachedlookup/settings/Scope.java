package org.cachedlookup.settings;

import java.util.List;

/** How long a named cache lives. */
public enum Scope implements Word {
  TRANSFORMATION,
  JOB,
  SERVER;

  @Override
  public List<String> synonyms() {
    return this == TRANSFORMATION
        ? List.of("pipeline")
        : this == JOB ? List.of("workflow") : List.of();
  }
}
