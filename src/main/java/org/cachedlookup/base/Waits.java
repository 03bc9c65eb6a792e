package org.cachedlookup.base;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;

/** Waits that Stop ends. The hosts stop a step with a flag, not with an interrupt. */
public final class Waits {
  private static final long POLL_MILLIS = 50;

  private Waits() {}

  /** Runs {@code work} while holding {@code lock}. */
  public static <T> T locked(Lock lock, Progress progress, Supplier<T> work) {
    try {
      while (!lock.tryLock(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        progress.checkNotStopped();
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }

  public static void sleep(long millis, Progress progress) {
    CompletableFuture<Boolean> never = new CompletableFuture<>();
    for (long left = millis; left > 0; left -= POLL_MILLIS) {
      progress.checkNotStopped();
      isDone(never, Math.min(left, POLL_MILLIS));
    }
  }

  /** Waits up to {@code millis} for a future to complete, normally or not. */
  public static boolean isDone(Future<?> future, long millis) {
    try {
      future.get(millis, TimeUnit.MILLISECONDS);
      return true;
    } catch (ExecutionException e) {
      return true;
    } catch (TimeoutException e) {
      return false;
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** The future's value; the exception that it failed with is thrown as it is. */
  public static <T> T get(CompletableFuture<T> future, Progress progress) {
    while (!isDone(future, POLL_MILLIS)) {
      progress.checkNotStopped();
    }
    try {
      return future.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof RuntimeException) {
        throw (RuntimeException) e.getCause();
      }
      throw e;
    }
  }

  /** Starts work that cannot be interrupted, such as connecting, on a thread of its own. */
  public static <T> CompletableFuture<T> inBackground(String purpose, Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, task -> start(purpose, task));
  }

  public static void start(String purpose, Runnable task) {
    Thread thread = new Thread(task, "Cached lookup: " + purpose);
    thread.setDaemon(true);
    thread.start();
  }

  private static StoppedException interrupted() {
    Thread.currentThread().interrupt();
    return new StoppedException();
  }
}
