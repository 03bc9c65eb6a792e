package org.cachedlookup.table;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.concurrent.atomic.AtomicLong;

/** The heap that all full caches of this process may take together. */
final class MemoryBudget {
  private static final AtomicLong RESERVED = new AtomicLong();

  private MemoryBudget() {}

  /**
   * Grants the bytes if the caches then hold no more than half of the heap that other objects
   * leave.
   */
  static boolean tryReserve(long bytes) {
    long heap = Runtime.getRuntime().maxMemory();
    long total = RESERVED.addAndGet(bytes);
    if (total <= heap / 32 || total <= (heap - usedByOthers(total - bytes, total, heap)) / 2) {
      return true;
    }
    release(bytes);
    return false;
  }

  static void reserve(long bytes) {
    RESERVED.addAndGet(bytes);
  }

  static void release(long bytes) {
    RESERVED.addAndGet(-bytes);
  }

  static long reserved() {
    return RESERVED.get();
  }

  /** The heap in use counts garbage too, so the collector is asked before anything is refused. */
  private static long usedByOthers(long usedByCaches, long wanted, long heap) {
    long used = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    if (wanted > (heap - used) / 2) {
      used = 0;
      for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
        if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()) {
          // Only the old generation supports a threshold.
          used += pool.getUsage().getUsed();
        }
      }
    }
    return Math.max(0, used - usedByCaches);
  }
}
