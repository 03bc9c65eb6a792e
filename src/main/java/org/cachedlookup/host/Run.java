package org.cachedlookup.host;

import java.util.Map;

/** A running transformation or job, on which the engine keeps what lives as long as it does. */
public interface Run {
  /** The host's own map for extension data. The engine locks the map while it uses it. */
  Map<String, Object> data();

  /** Has {@code action} called when the run ends, however it ends. Twice does no harm. */
  void whenFinished(Runnable action);
}
