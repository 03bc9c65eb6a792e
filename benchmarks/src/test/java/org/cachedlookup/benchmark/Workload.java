package org.cachedlookup.benchmark;

import java.util.List;
import java.util.function.Supplier;
import org.cachedlookup.harness.Rows;

/** Some input rows, the table that they are looked up in, and the arms that do so. */
final class Workload {
  final String name;
  final String description;
  final Server server;
  final Fixture table;
  final Supplier<Rows> input;
  final List<Arm> arms;

  /** How often the transformation runs, inside one job, for one measurement. */
  int repeats = 1;

  Workload(
      String name,
      String description,
      Server server,
      Fixture table,
      Supplier<Rows> input,
      Arm... arms) {
    this.name = name;
    this.description = description;
    this.server = server;
    this.table = table;
    this.input = input;
    this.arms = List.of(arms);
  }

  Workload repeated(int times) {
    repeats = times;
    return this;
  }
}
