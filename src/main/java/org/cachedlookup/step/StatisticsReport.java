package org.cachedlookup.step;

import java.math.BigDecimal;
import java.util.Arrays;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.stats.LastRuns;
import org.cachedlookup.stats.Statistics;

/** Hands a finished lookup's statistics to the log, the dialog, the job and the statistics hop. */
final class StatisticsReport {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  private final LookupConfig config;
  private final Statistics statistics;
  private final StepHost host;

  StatisticsReport(LookupConfig config, Statistics statistics, StepHost host) {
    this.config = config;
    this.statistics = statistics;
    this.host = host;
  }

  /**
   * @param complete whether the step saw all its rows
   * @throws LookupException when too large a share of them found no match
   */
  void publish(boolean complete) {
    host.log(statistics.line());
    statistics.advice().forEach(host::log);
    LastRuns.record(host.transformationName(), host.stepName(), statistics);
    if (!config.statisticsVariables.isEmpty()) {
      String prefix =
          config.statisticsVariables + (config.statisticsVariables.matches(".*[._]") ? "" : ".");
      statistics
          .figures()
          .forEach((figure, value) -> host.setVariable(prefix + figure.word(), value.toString()));
    }
    if (complete) {
      if (config.hasStatisticsHop) {
        Object[] row = statistics.row();
        host.output()
            .emitStatistics(
                Statistics.fields(), Arrays.copyOf(row, row.length + OutputRows.SPARE_SLOTS));
      }
      checkShare();
    }
  }

  private void checkShare() {
    long rows = statistics.get(Figure.ROWS);
    long missed =
        statistics.get(Figure.NO_MATCHES)
            - (config.noMatch.limitsNullKeys ? 0 : statistics.get(Figure.NULL_KEYS));
    if (HUNDRED
            .multiply(BigDecimal.valueOf(missed))
            .compareTo(config.noMatch.mostPercent.multiply(BigDecimal.valueOf(rows)))
        > 0) {
      throw LookupException.of("noMatch.tooLargeShare", missed, rows, config.noMatch.mostPercent);
    }
  }
}
