package org.cachedlookup.host;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One copy of a running step, as the engine sees it. */
public interface StepHost extends Environment {
  String stepName();

  String transformationName();

  /** From 0, among the copies in this process. */
  int copyNumber();

  /** The transformation that this step is in. */
  Run transformation();

  /** The outermost job or transformation around this step; at the least, its transformation. */
  Run outermostRun();

  /** Whether the input ended because of an error or a stop anywhere, a safe stop included. */
  boolean wasCutShort();

  /** Whether all steps share one thread, so that none may wait for another. */
  boolean isSingleThreaded();

  /** Whether enabled hops lead from one step of this transformation to another. */
  boolean feeds(String fromStep, String toStep);

  /** This copy's share, or null unless the step is partitioned by remainder of division. */
  @Nullable Partition partition();

  /** Sets a variable in the transformation and in every job and transformation around it. */
  void setVariable(String name, String value);

  /** The main input's layout as known before the run, or null where that cannot be trusted. */
  @Nullable List<Field> expectedInput();

  boolean hasErrorHop();

  /** The main input. Not asked for before the first call of {@link Step#processRows}. */
  RowInput input();

  /** The reference hop. Not asked for before the first call of {@link Step#processRows}. */
  RowInput reference();

  /** Whether every copy of this step receives the whole reference, rather than a share of it. */
  boolean referenceIsRepeated();

  /** Not asked for before the first call of {@link Step#processRows}. */
  RowOutput output();
}
