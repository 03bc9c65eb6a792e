package org.cachedlookup.benchmark;

import java.util.function.Consumer;
import org.cachedlookup.harness.Flow;

/** One way of doing a workload: the steps between "in" and "out", of which the last is "lookup". */
final class Arm {
  /** What an arm is compared with. */
  enum Role {
    /** A Dummy step in the lookup's place: the engine's own limit. Its rows are not compared. */
    LIMIT,
    /** Kettle's own steps. */
    BUILT_IN,
    /** Ours, as a baseline for another arm of ours. */
    BASELINE,
    OURS
  }

  final String name;
  final Role role;
  final Consumer<Flow> steps;

  /** Run before each run, and not timed. */
  Runnable before = () -> {};

  /** The arm that must have run once, to write the cache file; null for none. */
  Arm primer;

  /** Hop's stock transforms are not to be had apart from its distribution. */
  boolean needsKettle;

  Arm(String name, Role role, Consumer<Flow> steps) {
    this.name = name;
    this.role = role;
    this.steps = steps;
    needsKettle = role == Role.BUILT_IN;
  }

  static Arm dummy() {
    return new Arm("Dummy", Role.LIMIT, flow -> flow.sink("lookup").uncollected().from("in"));
  }

  Arm primed() {
    return primedBy(this);
  }

  Arm primedBy(Arm writer) {
    primer = writer;
    return this;
  }

  Arm needingKettle() {
    needsKettle = true;
    return this;
  }

  Arm before(Runnable preparation) {
    before = preparation;
    return this;
  }
}
