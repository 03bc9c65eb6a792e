package org.cachedlookup.kettle;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.cachedlookup.harness.Design;
import org.cachedlookup.harness.Execution;
import org.cachedlookup.harness.Flow;
import org.cachedlookup.harness.FlowXml;
import org.cachedlookup.harness.Host;
import org.pentaho.di.core.Result;
import org.pentaho.di.core.annotations.Step;
import org.pentaho.di.core.exception.KettleException;
import org.pentaho.di.core.logging.KettleLogStore;
import org.pentaho.di.core.logging.LoggingRegistry;
import org.pentaho.di.core.plugins.StepPluginType;
import org.pentaho.di.core.xml.XMLHandler;
import org.pentaho.di.job.Job;
import org.pentaho.di.job.JobHopMeta;
import org.pentaho.di.job.JobMeta;
import org.pentaho.di.job.entry.JobEntryBase;
import org.pentaho.di.job.entry.JobEntryCopy;
import org.pentaho.di.job.entry.JobEntryInterface;
import org.pentaho.di.trans.TransMeta;

/** The PDI installation's own engine, with the steps taken from the class path. */
public final class EmbeddedKettle implements Host {
  private static final ThreadLocal<Job> JOB = new ThreadLocal<>();

  public EmbeddedKettle() throws KettleException {
    // The folders' names end differently from one distribution to the next.
    File[] stockSteps =
        new File(System.getProperty("pdi.home"), "plugins")
            .listFiles((folder, name) -> name.matches("(meta-inject|pdi-core).*"));
    System.setProperty(
        "KETTLE_PLUGIN_BASE_FOLDERS",
        Stream.of(stockSteps).map(File::getPath).collect(joining(",")));
    org.pentaho.di.core.KettleEnvironment.init();
    for (Class<?> meta :
        List.of(CachedLookupMeta.class, CacheWriterMeta.class, CacheReaderMeta.class)) {
      StepPluginType.getInstance()
          .handlePluginAnnotation(meta, meta.getAnnotation(Step.class), List.of(), true, null);
    }
  }

  static TransMeta parse(String xml) throws KettleException {
    return new TransMeta(XMLHandler.loadXMLString(xml, TransMeta.XML_TAG), null);
  }

  static TransMeta parse(Flow flow) throws KettleException {
    TransMeta transMeta = parse(FlowXml.ktr(flow));
    flow.variables.forEach(transMeta::setVariable);
    return transMeta;
  }

  @Override
  public Design open(Flow flow) throws KettleException {
    return new KettleDesign(parse(flow));
  }

  @Override
  public Execution load(Flow flow) throws KettleException {
    return new KettleExecution(flow, parse(flow), JOB.get());
  }

  @Override
  public <T> T inJob(Callable<T> body) throws Exception {
    FutureTask<T> task = new FutureTask<>(body);
    JobEntryCopy start = JobMeta.createStartEntry();
    JobEntryCopy entry = new JobEntryCopy(new Entry(task));
    start.setDrawn();
    entry.setDrawn();
    JobMeta jobMeta = new JobMeta();
    jobMeta.setName("job " + UUID.randomUUID());
    jobMeta.addJobEntry(start);
    jobMeta.addJobEntry(entry);
    jobMeta.addJobHop(new JobHopMeta(start, entry));
    Job job = new Job(null, jobMeta);
    job.start();
    job.join();
    forget(job.getLogChannelId());
    return task.get(0, TimeUnit.SECONDS);
  }

  /** As Carte does when it drops a finished run. */
  static void forget(String logChannel) {
    KettleLogStore.discardLines(logChannel, true);
    LoggingRegistry.getInstance().removeIncludingChildren(logChannel);
  }

  @Override
  public String property(String suffix) {
    return "KETTLE_" + suffix;
  }

  private static final class Entry extends JobEntryBase implements JobEntryInterface {
    private final Runnable body;

    Entry(Runnable body) {
      super("body", "");
      this.body = body;
    }

    @Override
    public Result execute(Result result, int number) {
      JOB.set(getParentJob());
      body.run();
      JOB.remove();
      return result;
    }
  }
}
