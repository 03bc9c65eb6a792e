package org.cachedlookup.step;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.cachedlookup.base.StoppedException;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Mode;
import org.cachedlookup.settings.NoMatch;
import org.cachedlookup.settings.Place;
import org.cachedlookup.settings.Problem;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsException;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.share.CacheConnection;
import org.cachedlookup.share.Workspace;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.stats.Statistics;
import org.cachedlookup.stats.Tally;
import org.jspecify.annotations.Nullable;

/** The Cached lookup step. */
public final class LookupStep extends BaseStep {
  /** A step copy whose settings have been read. */
  private final class Running {
    final LookupConfig config;
    final Counters counters = new Counters();
    final Backlog backlog = new Backlog(host);
    final Tally tally;
    final Reference reference;
    final Object[][] batch;
    Reference.@Nullable Opened opened;
    @Nullable RowLookup lookup;

    boolean reported;

    Running(LookupConfig config, Workspace workspace) {
      this.config = config;
      reference = referenceOf(config, workspace, counters);
      tally = workspace.shared(Tally.class, host.stepName(), Tally::new);
      tally.join();
      batch =
          new Object
              [config.database == null || config.mode == Mode.FULL
                  ? BATCH
                  : config.database.batchSize]
              [];
    }
  }

  private volatile @Nullable Running running;

  public LookupStep(Settings settings, StepHost host) {
    super(settings, host);
  }

  @Override
  void prepare(Workspace workspace) {
    LookupConfig config = SettingsReader.forRun(settings, host::resolve, LookupConfig::new);
    if (config.noMatch.uses(NoMatch.ERROR) && !host.hasErrorHop()) {
      throw Place.STEP.refuse(
          config.noMatch.action == NoMatch.ERROR ? Tags.NO_MATCH : Tags.NULL_KEY,
          "noMatch.needsErrorHop");
    }
    Running run = new Running(config, workspace);
    running = run;
    // Carte keeps a finished run's steps for a day, and they must not keep the cache.
    onDispose(() -> running = null);
    onDispose(run.reference::close);
    onDispose(run.backlog::close);
    onDispose(() -> finishUnlessDone(run));
    MatchPlan plan = run.reference.check();
    List<Problem> problems = FieldChecks.of(config, plan, host.expectedInput());
    if (!problems.isEmpty()) {
      throw new SettingsException(problems);
    }
  }

  private Reference referenceOf(LookupConfig config, Workspace workspace, Counters counters) {
    if (config.database != null) {
      return new DatabaseReference(config, config.database, workspace, host, counters);
    } else if (config.source == Source.STREAM) {
      return new StreamReference(config, workspace, host, counters);
    }
    CacheConnection connection =
        new CacheConnection(config.cache, config.memoryLimit, workspace, host);
    return backlog ->
        Reference.Opened.offline(
            config,
            connection.open(filling -> backlog.await(filling, () -> false)),
            host,
            counters);
  }

  @Override
  boolean work() {
    Running run = requireNonNull(running);
    Reference.Opened opened = run.opened != null ? run.opened : open(run);
    int count = run.backlog.take(run.batch, run.batch.length, true);
    if (count > 0) {
      if (run.lookup == null) {
        run.lookup = new RowLookup(opened, host, run.counters, run.tally);
      }
      run.lookup.process(run.batch, count, run.backlog);
    } else if (count < 0 && !host.isStopped()) {
      finish(run, true);
    }
    return count >= 0 && !host.isStopped();
  }

  private Reference.Opened open(Running run) {
    run.tally.start();
    long start = System.nanoTime();
    Reference.Opened opened = run.reference.open(run.backlog);
    run.opened = opened;
    if (run.config.mode == Mode.FULL || run.counters.get(Figure.PRELOADED) > 0) {
      run.counters.set(Figure.LOAD_MS, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
    }
    return opened;
  }

  /**
   * A run that failed or was stopped has its statistics too, and its misses are worth explaining.
   */
  private void finishUnlessDone(Running run) {
    if (!run.reported) {
      finish(run, endedUnnoticed());
    }
  }

  private void finish(Running run, boolean complete) {
    run.reported = true;
    if (run.opened != null) {
      run.opened.finder.settle();
    }
    try {
      if (run.lookup != null) {
        run.lookup.explainMisses();
      }
    } catch (StoppedException e) {
      // Stop does not wait for advice.
    }
    if (run.opened != null) {
      run.opened.finder.report(run.counters);
    }
    Statistics statistics =
        run.tally.leave(host.stepName(), run.config, run.counters, run.reference.hasOwnCache());
    if (statistics != null) {
      new StatisticsReport(run.config, statistics, host).publish(complete);
    }
  }

  @Override
  public void stop() {
    Running run = running;
    if (run != null) {
      run.reference.cancel();
    }
  }
}
