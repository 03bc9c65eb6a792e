package org.cachedlookup.benchmark;

import static org.cachedlookup.testing.Lookups.bare;
import static org.cachedlookup.testing.Lookups.key;
import static org.cachedlookup.testing.Lookups.returned;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.cachedlookup.cache.Finder;
import org.cachedlookup.cache.FullFinder;
import org.cachedlookup.cache.Probe;
import org.cachedlookup.file.CacheFile;
import org.cachedlookup.file.Stamp;
import org.cachedlookup.host.Environment;
import org.cachedlookup.match.MatchPlan;
import org.cachedlookup.match.Selection;
import org.cachedlookup.settings.LookupConfig;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.SettingsReader;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Counters;
import org.cachedlookup.table.KeyIndex;
import org.cachedlookup.table.Origin;
import org.cachedlookup.table.RowStore;
import org.cachedlookup.table.Storage;
import org.cachedlookup.table.Table;
import org.cachedlookup.testing.ListInput;
import org.cachedlookup.testing.TestRun;
import org.cachedlookup.value.Bytes;
import org.cachedlookup.value.Column;
import org.cachedlookup.value.Kind;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The engine alone, on a table of adjoining bands: each row's start is also its integer key. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class EngineBenchmarks {
  private static final int BATCH = 1024;
  private static final int BAND_WIDTH = 10;
  private static final List<Column> COLUMNS =
      ListInput.layout("lo Integer, hi Integer, name String").stream()
          .map(Column::of)
          .collect(Collectors.toList());

  @Param({"10000", "1000000"})
  public int rows;

  private final Environment host = new TestRun(null).reader("unused", new Settings());
  private final SplittableRandom random = new SplittableRandom(1);
  private Table table;
  private Prober byKey;
  private Prober byBand;
  private Path path;
  private CacheFile file;

  /** Looks up random keys as a step does: a batch at a time, decoding the returned name. */
  private final class Prober {
    final MatchPlan plan;
    final FullFinder finder;
    final Selection selection;
    final Probe[] probes = new Probe[BATCH];

    Prober(Settings settings) {
      plan =
          new MatchPlan(
              SettingsReader.forRun(
                  settings.add(Tags.RETURNS, returned("name")), text -> text, LookupConfig::new),
              COLUMNS,
              Origin.STREAM);
      finder = new FullFinder(plan, table, null, host, new Counters());
      selection = new Selection(plan);
      Arrays.setAll(probes, i -> new Probe(plan));
    }

    void run(Blackhole sink) {
      for (Probe probe : probes) {
        Arrays.fill(probe.key, (long) random.nextInt(rows) * BAND_WIDTH);
      }
      Finder.Prepared batch = finder.prepare(probes, BATCH);
      for (Probe probe : probes) {
        selection.choose(probe.key, batch.candidates(probe));
        if (selection.size() != 1) {
          throw new IllegalStateException("Every key has one row");
        }
        sink.consume(selection.row(0).value(2, Kind.TEXT));
      }
    }
  }

  @Setup
  public void fill() throws IOException {
    table = pack();
    byKey = new Prober(bare("full").add(Tags.KEYS, key("lo", "=", "k")));
    byBand =
        new Prober(
            bare("full").add(Tags.KEYS, key("lo", "<=", "k")).add(Tags.KEYS, key("hi", ">", "k")));
    path = Files.createTempFile("benchmark", ".cache");
    file = CacheFile.at(host, path.toString(), "");
    writeFile();
  }

  @TearDown
  public void tidy() throws IOException {
    table.release();
    Files.delete(path);
  }

  private Table pack() {
    Storage storage = new Storage(0, false);
    RowStore.Builder builder = new RowStore.Builder(storage, COLUMNS.size());
    Bytes cells = new Bytes();
    for (long row = 0; row < rows; row++) {
      cells.clear();
      cells.putLong(row * BAND_WIDTH);
      cells.putLong((row + 1) * BAND_WIDTH);
      cells.putText("Twenty-three characters");
      builder.add(cells);
    }
    return new Table(COLUMNS, builder.build(), Origin.STREAM, storage, Instant.now());
  }

  private KeyIndex indexOf(Table some) {
    return some.index(MatchPlan.shapeOf(byKey.plan.equalities()), host);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  @OutputTimeUnit(TimeUnit.NANOSECONDS)
  public void probeKey(Blackhole sink) {
    byKey.run(sink);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  @OutputTimeUnit(TimeUnit.NANOSECONDS)
  public void probeRange(Blackhole sink) {
    byBand.run(sink);
  }

  @Benchmark
  @OutputTimeUnit(TimeUnit.MILLISECONDS)
  public long build() {
    Table built = pack();
    long keys = indexOf(built).keyCount();
    built.release();
    return keys;
  }

  @Benchmark
  @OutputTimeUnit(TimeUnit.MILLISECONDS)
  public void writeFile() {
    file.write(table, indexOf(table), Stamp.NONE, host);
  }

  @Benchmark
  @OutputTimeUnit(TimeUnit.MILLISECONDS)
  public long readFile() {
    Table read = file.read(0, host);
    long keys = indexOf(read).keyCount();
    read.release();
    return keys;
  }
}
