package org.cachedlookup.route;

import org.cachedlookup.stored.HostText;

/** A call into a host, whose checked exceptions the engine does not know. */
interface HostCall {
  void run() throws Exception;

  static void make(HostCall call) {
    try {
      call.run();
    } catch (Exception e) {
      throw unchecked(e);
    }
  }

  static RuntimeException unchecked(Exception failure) {
    return failure instanceof RuntimeException
        ? (RuntimeException) failure
        : HostText.wrap(failure);
  }
}
