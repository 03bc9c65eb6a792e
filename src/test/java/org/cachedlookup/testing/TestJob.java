package org.cachedlookup.testing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.cachedlookup.host.Run;

/** A run of the engine's steps with no host around them: a job, or a transformation in one. */
public final class TestJob implements Run, AutoCloseable {
  private final Map<String, Object> data = new HashMap<>();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  @Override
  public Map<String, Object> data() {
    return data;
  }

  @Override
  public void whenFinished(Runnable action) {
    listeners.add(action);
  }

  @Override
  public void close() {
    listeners.forEach(Runnable::run);
  }
}
