package org.cachedlookup.harness;

import java.util.ServiceLoader;
import java.util.concurrent.Callable;

/** A real engine, embedded. Each assembly provides its own as a service. */
public interface Host {
  Host CURRENT = ServiceLoader.load(Host.class).findFirst().orElseThrow();

  /** Loads the flow as a designer would. */
  Design open(Flow flow) throws Exception;

  /** Loads the flow for a run, inside the job that this thread is running, if any. */
  Execution load(Flow flow) throws Exception;

  /** Runs a real job whose one entry is {@code body}, and waits until the job has ended. */
  <T> T inJob(Callable<T> body) throws Exception;

  /** The host's name for a system property that is called {@code suffix} after its own prefix. */
  String property(String suffix);
}
