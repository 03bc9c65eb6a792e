package org.cachedlookup.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Scope;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.settings.Word;
import org.cachedlookup.stored.HostText;
import org.cachedlookup.stored.PlacedStep;

/**
 * A step's place in a clustered run. Each server has only its own part of the transformation, its
 * own share of the rows and its own caches, so some steps would go wrong there without a sign.
 */
public final class Cluster {
  private final boolean onSlave;
  private final Set<String> localSources;
  private final boolean errorHopLeaves;

  /**
   * @param localSources the steps of this server that have a hop to the step
   * @param errorHopLeaves whether the step's error hop leads to another server
   */
  public Cluster(boolean onSlave, Set<String> localSources, boolean errorHopLeaves) {
    this.onSlave = onSlave;
    this.localSources = localSources;
    this.errorHopLeaves = errorHopLeaves;
  }

  /** Why the step cannot run here. */
  List<String> problems(PlacedStep step) {
    List<String> problems = new ArrayList<>();
    Predicate<Setting> isSet = setting -> !step.resolved(setting).isBlank();
    if (step.form() == Form.WRITER) {
      return List.of(HostText.get("cluster.writer"));
    } else if (step.form() == Form.READER && onSlave) {
      return List.of(HostText.get("cluster.reader"));
    }
    if (step.source() == Source.STREAM
        && (onSlave || !localSources.contains(step.resolved(Tags.REFERENCE_STEP)))) {
      problems.add(HostText.get("cluster.stream"));
    }
    if (step.source() == Source.CACHE && !isSet.test(Tags.CACHE_FILE) && !canBeFilled(step)) {
      problems.add(HostText.get("cluster.name", step.resolved(Tags.CACHE_NAME)));
    }
    if (errorHopLeaves) {
      problems.add(HostText.get("cluster.errorHop"));
    }
    if (onSlave && (isSet.test(Tags.STATISTICS_STEP) || isSet.test(Tags.STATISTICS_VARIABLES))) {
      problems.add(HostText.get("cluster.statistics"));
    }
    // A share that holds on each slave holds for the whole, and a count does not.
    if (onSlave && step.resolved(Tags.MAX_NO_MATCHES).strip().matches("0*[1-9]\\d*")) {
      problems.add(HostText.get("cluster.limit"));
    }
    return problems;
  }

  /** Whether the server may have the named cache already, or a lookup of this part loads it. */
  private static boolean canBeFilled(PlacedStep step) {
    return Word.find(Scope.values(), step.resolved(Tags.CACHE_SCOPE)) == Scope.SERVER
        || step.canvas().steps().stream()
            .map(step.canvas()::settings)
            .filter(Objects::nonNull)
            .anyMatch(other -> loads(other, step));
  }

  private static boolean loads(Settings other, PlacedStep step) {
    return Word.find(Source.values(), step.environment().resolve(other.get(Tags.SOURCE)))
            != Source.CACHE
        && step.environment()
            .resolve(other.get(Tags.CACHE_NAME))
            .equals(step.resolved(Tags.CACHE_NAME));
  }
}
