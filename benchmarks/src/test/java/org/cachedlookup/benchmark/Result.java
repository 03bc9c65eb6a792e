package org.cachedlookup.benchmark;

/** What was measured of one arm. It passes between processes as a line of text. */
final class Result {
  /** The median of the timed runs. */
  final double seconds;

  /** The checked run, in a cold JVM. */
  final double firstSeconds;

  /** -1 where it was not measured. */
  final long bytesHeld;

  final long queries;

  /** The number of output rows and their checksum. */
  final String output;

  Result(double seconds, double firstSeconds, long bytesHeld, long queries, String output) {
    this.seconds = seconds;
    this.firstSeconds = firstSeconds;
    this.bytesHeld = bytesHeld;
    this.queries = queries;
    this.output = output;
  }

  static Result parse(String line) {
    String[] parts = line.split(" ", -1);
    return new Result(
        Double.parseDouble(parts[0]),
        Double.parseDouble(parts[1]),
        Long.parseLong(parts[2]),
        Long.parseLong(parts[3]),
        parts[4]);
  }

  @Override
  public String toString() {
    return seconds + " " + firstSeconds + " " + bytesHeld + " " + queries + " " + output;
  }
}
