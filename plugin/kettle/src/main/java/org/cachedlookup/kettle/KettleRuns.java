package org.cachedlookup.kettle;

import org.cachedlookup.route.HostRun;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.job.Job;
import org.pentaho.di.job.JobAdapter;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransAdapter;

/** Running transformations and jobs, each of which either kind may have started. */
final class KettleRuns {
  private KettleRuns() {}

  static HostRun of(Trans trans) {
    return new HostRun(
        trans.getName(),
        trans.getExtensionDataMap(),
        trans::setVariable,
        parent(trans.getParentTrans(), trans.getParentJob())) {
      @Override
      public void whenFinished(Runnable action) {
        trans.addTransListener(
            new TransAdapter() {
              @Override
              public void transFinished(Trans finished) {
                action.run();
              }
            });
      }

      @Override
      protected boolean isCutShort() {
        return trans.isStopped()
            || (trans.getSteps() != null
                && trans.getSteps().stream()
                    .anyMatch(copy -> copy.step.isStopped() || copy.step.getErrors() > 0));
      }
    };
  }

  private static HostRun of(Job job) {
    return new HostRun(
        job.getJobname(),
        job.getExtensionDataMap(),
        job::setVariable,
        parent(job.getParentTrans(), job.getParentJob())) {
      @Override
      public void whenFinished(Runnable action) {
        job.addJobListener(
            new JobAdapter() {
              @Override
              public void jobFinished(Job finished) {
                action.run();
              }
            });
      }

      @Override
      protected boolean isCutShort() {
        return job.isStopped();
      }
    };
  }

  private static @Nullable HostRun parent(@Nullable Trans trans, @Nullable Job job) {
    return trans != null ? of(trans) : job != null ? of(job) : null;
  }
}
