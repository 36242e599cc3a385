package dev.reprise.internal.consume;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Fits batches to the listener's speed. A quick one is bound by the processor, and does best with a
 * few full batches. A slow one needs every session, and no message prefetched behind its calls.
 */
final class Pace {
  static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

  private static final long QUICK_NANOS = TimeUnit.MICROSECONDS.toNanos(200);
  private static final long NO_PREFETCH_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
  private static final int MOST_PREFETCHED = 200;
  private static final int HEADER_BYTES = 250;
  private static final int WIDEST_WINDOW = 1 << 20;

  /** Leave to drain. */
  record Permit(boolean granted, @Nullable Semaphore from) implements AutoCloseable {
    static final Permit REFUSED = new Permit(false, null);

    @Override
    public void close() {
      if (from != null) {
        from.release();
      }
    }
  }

  private final Semaphore drainers =
      new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors()), true);

  // Running averages. Sessions overwrite each other's updates, which an estimate can bear.
  private long nanos = NO_PREFETCH_NANOS;
  private long size;

  void record(long tookNanos, int bytes) {
    // One pause of the JVM must not pass for a slow listener, but a few slow calls must.
    nanos += (Math.min(tookNanos, 16 * nanos + 16) - nanos) / 8;
    size += (bytes - size) / 8;
  }

  boolean isQuick() {
    return nanos <= QUICK_NANOS;
  }

  /** Waits for a quick listener's turn to drain. Only the commit waits: its message is handled. */
  Permit permit() throws InterruptedException {
    if (!isQuick()) {
      return new Permit(true, null);
    }
    return drainers.tryAcquire(3 * BATCH_NANOS, TimeUnit.NANOSECONDS)
        ? new Permit(true, drainers)
        : Permit.REFUSED;
  }

  /** Bytes to prefetch: about ten milliseconds of work. What is left over costs a return trip. */
  int window() {
    long messages = Math.min(MOST_PREFETCHED, NO_PREFETCH_NANOS / Math.max(1, nanos));
    return nanos >= NO_PREFETCH_NANOS
        ? 0
        : (int) Math.min(WIDEST_WINDOW, messages * (size + HEADER_BYTES));
  }
}
