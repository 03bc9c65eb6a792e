package org.cachedlookup.testing;

import static java.util.stream.Collectors.toList;
import static org.junit.Assert.assertTrue;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.VFS;
import org.cachedlookup.base.RowException;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.host.OutputField;
import org.cachedlookup.host.Partition;
import org.cachedlookup.host.RowInput;
import org.cachedlookup.host.RowOutput;
import org.cachedlookup.host.Run;
import org.cachedlookup.host.Step;
import org.cachedlookup.host.StepHost;
import org.cachedlookup.stats.Figure;

/** One step copy of a {@link TestRun}, with its input and all that it put out. */
public final class TestCopy implements StepHost, RowOutput {
  public final List<Object[]> matched = new ArrayList<>();
  public final List<Object[]> redirected = new ArrayList<>();
  public final List<RowException> errors = new ArrayList<>();
  public final List<Object[]> statisticsRows = new ArrayList<>();
  public List<OutputField> declared = List.of();
  final Step step;
  private final TestRun run;
  private final String name;
  private final int number;
  private RowInput input = new ListInput(List.of(), Collections.emptyIterator());
  private RowInput reference = input;
  private Consumer<Object[]> sink = matched::add;
  private Partition partition;
  private boolean errorHop;

  TestCopy(TestRun run, String name, int number, Function<TestCopy, Step> maker) {
    this.run = run;
    this.name = name;
    this.number = number;
    step = maker.apply(this);
  }

  public TestCopy rows(String layout, List<Object[]> rows) {
    return rows(new ListInput(ListInput.layout(layout), rows.iterator()));
  }

  public TestCopy rows(RowInput rows) {
    input = rows;
    return this;
  }

  /** Rows of one field, {@code k}. */
  public TestCopy keys(String type, Object... keys) {
    return rows("k " + type, Arrays.stream(keys).map(key -> new Object[] {key}).collect(toList()));
  }

  public TestCopy referenceRows(RowInput rows) {
    reference = rows;
    return this;
  }

  public TestCopy referenceRows(String layout, List<Object[]> rows) {
    return referenceRows(new ListInput(ListInput.layout(layout), rows.iterator()));
  }

  public TestCopy withErrorHop() {
    errorHop = true;
    return this;
  }

  public TestCopy inPartition(Partition share) {
    partition = share;
    return this;
  }

  /** Hands the main output to {@code consumer} instead of keeping it. */
  public TestCopy into(Consumer<Object[]> consumer) {
    sink = consumer;
    return this;
  }

  public TestCopy run() {
    run.run();
    return this;
  }

  public String failure() {
    return run.failure();
  }

  public String logged() {
    return run.logged();
  }

  /** One field of the main output. */
  public List<Object> column(int field) {
    return matched.stream().map(row -> row[field]).collect(toList());
  }

  /** A figure of the step's line in the log. */
  public long figure(Figure figure) {
    Matcher found =
        Pattern.compile("step=\"" + name + "\".* " + figure.word() + "=(\\d+)").matcher(logged());
    assertTrue(logged(), found.find());
    return Long.parseLong(found.group(1));
  }

  @Override
  public String stepName() {
    return name;
  }

  @Override
  public String transformationName() {
    return "test";
  }

  @Override
  public int copyNumber() {
    return number;
  }

  @Override
  public Run transformation() {
    return run.transformation;
  }

  @Override
  public Run outermostRun() {
    return run.job;
  }

  @Override
  public boolean wasCutShort() {
    return run.cutShort;
  }

  @Override
  public boolean isSingleThreaded() {
    return false;
  }

  @Override
  public boolean feeds(String from, String to) {
    return run.paths.contains(List.of(from, to));
  }

  @Override
  public Partition partition() {
    return partition;
  }

  @Override
  public void setVariable(String variable, String value) {
    run.variables.put(variable, value);
  }

  @Override
  public List<Field> expectedInput() {
    return null;
  }

  @Override
  public boolean hasErrorHop() {
    return errorHop;
  }

  @Override
  public RowInput input() {
    return input;
  }

  @Override
  public RowInput reference() {
    return reference;
  }

  @Override
  public boolean referenceIsRepeated() {
    return false;
  }

  @Override
  public RowOutput output() {
    return this;
  }

  @Override
  public String decodePassword(String text) {
    return text;
  }

  @Override
  public HostDatabase database(String connection) {
    return connection.equals("db") ? run.database : null;
  }

  @Override
  public void log(String message) {
    run.log.add(message);
  }

  @Override
  public boolean isStopped() {
    return run.stopped;
  }

  @Override
  public void declare(List<OutputField> fields) {
    declared = fields;
  }

  @Override
  public void emit(Object[] row) {
    sink.accept(row);
  }

  @Override
  public void emitNoMatch(Object[] row) {
    redirected.add(row);
  }

  @Override
  public void emitError(Object[] row, RowException error, String fieldNames) {
    errors.add(error);
  }

  @Override
  public void emitStatistics(List<Field> fields, Object[] row) {
    statisticsRows.add(row);
  }

  @Override
  public String resolve(String text) {
    String resolved = text;
    for (Map.Entry<String, String> variable : run.variables.entrySet()) {
      resolved = resolved.replace("${" + variable.getKey() + "}", variable.getValue());
    }
    return resolved;
  }

  @Override
  public FileObject file(String fileName) {
    try {
      return VFS.getManager().resolveFile(fileName);
    } catch (FileSystemException e) {
      throw new UncheckedIOException(e);
    }
  }
}
