package org.cachedlookup.benchmark;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.locks.LockSupport;
import org.cachedlookup.base.Waits;

/** Adds a millisecond to each request on its way to a database on loopback. */
final class DelayingProxy implements AutoCloseable {
  private static final long DELAY_NANOS = 1_000_000;

  private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());

  DelayingProxy(URI database) throws IOException {
    Waits.start("proxy", () -> accept(database));
  }

  int port() {
    return listener.getLocalPort();
  }

  private void accept(URI database) {
    try {
      while (true) {
        Socket client = listener.accept();
        Socket server = new Socket(database.getHost(), database.getPort());
        Waits.start("requests", () -> pump(client, server, DELAY_NANOS));
        Waits.start("answers", () -> pump(server, client, 0));
      }
    } catch (IOException expected) {
      // The proxy was closed.
    }
  }

  private static void pump(Socket from, Socket to, long delay) {
    byte[] buffer = new byte[1 << 20];
    try (to) {
      to.setTcpNoDelay(true);
      InputStream in = from.getInputStream();
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        LockSupport.parkNanos(delay);
        to.getOutputStream().write(buffer, 0, count);
      }
    } catch (IOException expected) {
      // The other side has gone.
    }
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }
}
