package org.cachedlookup.demo;

import static java.util.stream.Collectors.joining;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hop.core.HopEnvironment;
import org.apache.hop.core.exception.HopException;
import org.apache.hop.core.row.IRowMeta;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.core.variables.Variables;
import org.apache.hop.pipeline.Pipeline;
import org.apache.hop.pipeline.PipelineMeta;
import org.apache.hop.pipeline.RowProducer;
import org.apache.hop.pipeline.engines.local.LocalPipelineEngine;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transform.TransformMetaDataCombi;
import org.apache.hop.pipeline.transforms.injector.InjectorMeta;

/** Prints rows on standard output, and Hop's log, with the statistics, on standard error. */
public final class Demo {
  private Demo() {}

  public static void main(String[] words) {
    PrintStream out = System.out;
    System.setOut(System.err);
    try {
      run(Arguments.parse(words), out);
      System.exit(0);
    } catch (DemoException | HopException e) {
      System.err.println(String.valueOf(e.getMessage()).strip());
      System.exit(1);
    }
  }

  private static void run(Arguments arguments, PrintStream out) throws DemoException, HopException {
    HopEnvironment.init();
    IVariables variables = Variables.getADefaultVariableSpace();
    PipelineMeta meta = PipelineFile.load(arguments.pipeline(), variables);
    Map<String, CsvRows> inputs = inputs(arguments, meta, variables);

    LocalPipelineEngine pipeline = new LocalPipelineEngine(meta, variables, null);
    pipeline.setMetadataProvider(meta.getMetadataProvider());
    pipeline.copyParametersFromDefinitions(meta);
    pipeline.setVariables(arguments.parameters());
    for (String parameter : meta.listParameters()) {
      pipeline.setParameterValue(parameter, arguments.parameters().get(parameter));
    }
    pipeline.activateParameters(pipeline);
    pipeline.prepareExecution();

    Map<String, RowPrinter> printers = new LinkedHashMap<>();
    for (TransformMetaDataCombi copy : pipeline.getTransforms()) {
      if (mainTargets(meta, copy.transformMeta) == 0) {
        copy.transform.addRowListener(
            printers.computeIfAbsent(copy.transformName, name -> new RowPrinter()));
      }
    }
    List<Thread> feeders = new ArrayList<>();
    for (Map.Entry<String, CsvRows> input : inputs.entrySet()) {
      for (int copy = 0; copy < pipeline.getTransforms(input.getKey()).size(); copy++) {
        RowProducer producer = pipeline.addRowProducer(input.getKey(), copy);
        List<Object[]> rows = copy == 0 ? input.getValue().rows() : List.of();
        feeders.add(new Thread(() -> feed(input.getValue().layout(), rows, producer, pipeline)));
      }
    }
    pipeline.startThreads();
    feeders.forEach(Thread::start);
    pipeline.waitUntilFinished();
    if (pipeline.getErrors() > 0) {
      throw new DemoException("pipeline.failed");
    }
    // In one write, since Hop's last log lines may still be on their way to the same terminal.
    out.print(
        printers.entrySet().stream()
            .map(rows -> "--- " + rows.getKey() + "\n" + rows.getValue().text())
            .collect(joining()));
  }

  /** A lookup whose only hops are for no-matches or errors is still where its matches end. */
  private static long mainTargets(PipelineMeta meta, TransformMeta transform) {
    List<String> side =
        Arrays.asList(transform.getTransform().getTransformIOMeta().getTargetTransformNames());
    return meta.findNextTransforms(transform).stream()
        .filter(
            next ->
                !side.contains(next.getName()) && !transform.isSendingErrorRowsToTransform(next))
        .count();
  }

  private static Map<String, CsvRows> inputs(
      Arguments arguments, PipelineMeta meta, IVariables variables)
      throws DemoException, HopException {
    List<String> injectors =
        meta.getPipelineHopTransforms(false).stream()
            .filter(transform -> transform.getTransform() instanceof InjectorMeta)
            .map(TransformMeta::getName)
            .toList();
    Map<String, CsvRows> inputs = new LinkedHashMap<>();
    for (Map.Entry<String, Path> file : arguments.files(injectors).entrySet()) {
      inputs.put(
          file.getKey(),
          CsvRows.read(
              file.getValue(),
              arguments.delimiter(),
              meta.getTransformFields(variables, file.getKey())));
    }
    return inputs;
  }

  private static void feed(
      IRowMeta layout, List<Object[]> rows, RowProducer producer, Pipeline pipeline) {
    for (Object[] row : rows) {
      while (!producer.putRow(layout, row, false)) {
        if (pipeline.isStopped()) {
          return;
        }
      }
    }
    producer.finished();
  }
}
