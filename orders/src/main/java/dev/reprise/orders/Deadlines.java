package dev.reprise.orders;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.hc.core5.concurrent.Cancellable;

/**
 * Cancels calls that take too long. A socket's time-out bounds each read, but neither a blocked
 * write nor a slow trickle. One sweep serves all calls, since a timer for each would wake its
 * thread at every order. Thread-safe.
 */
final class Deadlines implements AutoCloseable {
  private static final long SWEEP_MILLIS = 100;

  private final Map<Cancellable, Long> due = new ConcurrentHashMap<>();
  private final AtomicBoolean started = new AtomicBoolean();

  /** Its thread only closes sockets, and so needs nothing of the container's. */
  private final ScheduledExecutorService sweeper =
      Executors.newSingleThreadScheduledExecutor(
          task -> new Thread(task, "reprise-http-deadlines"));

  @SuppressWarnings("FutureReturnValueIgnored") // The sweeps end with the executor.
  void watch(Cancellable call, Duration timeout) {
    if (!started.get() && started.compareAndSet(false, true)) {
      sweeper.scheduleWithFixedDelay(this::sweep, 0, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
    }
    due.put(call, System.nanoTime() + timeout.toNanos());
  }

  void release(Cancellable call) {
    due.remove(call);
  }

  private void sweep() {
    due.forEach(
        (call, at) -> {
          if (System.nanoTime() - at > 0) {
            call.cancel();
          }
        });
  }

  @Override
  public void close() {
    sweeper.shutdownNow();
  }
}
