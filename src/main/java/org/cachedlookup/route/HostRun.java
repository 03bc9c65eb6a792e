package org.cachedlookup.route;

import java.util.Map;
import java.util.function.BiConsumer;
import org.cachedlookup.host.Run;
import org.jspecify.annotations.Nullable;

/** A running transformation or job, and the one that started it. */
public abstract class HostRun implements Run {
  private final String name;
  private final Map<String, Object> data;
  private final BiConsumer<String, String> variables;
  private final @Nullable HostRun parent;

  protected HostRun(
      @Nullable String name,
      Map<String, Object> data,
      BiConsumer<String, String> variables,
      @Nullable HostRun parent) {
    this.name = name == null ? "" : name;
    this.data = data;
    this.variables = variables;
    this.parent = parent;
  }

  /** Whether the run, or any of its steps, has failed or was stopped. */
  protected abstract boolean isCutShort();

  @Override
  public final Map<String, Object> data() {
    return data;
  }

  final String name() {
    return name;
  }

  final void setVariable(String variable, String value) {
    variables.accept(variable, value);
  }

  final @Nullable HostRun parent() {
    return parent;
  }
}
