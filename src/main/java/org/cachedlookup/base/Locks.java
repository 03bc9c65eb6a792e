package org.cachedlookup.base;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Locks by name, for the whole process. A lock that nobody uses is forgotten. */
public final class Locks {
  private static final Cache<String, Lock> LOCKS =
      Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

  private Locks() {}

  public static Lock named(String name) {
    return requireNonNull(LOCKS.get(name, key -> new ReentrantLock()));
  }
}
