package dev.reprise.internal.flow;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a delivered message may be handled now. It closes at once, while closing the
 * consumers takes a moment. Thread-safe.
 */
public final class Gate {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final long LOOK_MILLIS = 25;

  private final Stalls stalls;
  private final AtomicInteger inside = new AtomicInteger();
  private final AtomicReference<@Nullable StoredState> requested = new AtomicReference<>();
  private volatile StoredState stored = StoredState.RUNNING;
  private volatile boolean probing;
  private volatile boolean draining;
  private volatile boolean detaching;

  Gate(Stalls stalls) {
    this.stalls = stalls;
  }

  /** The state as last read from the store. */
  public StoredState state() {
    return stored;
  }

  void state(StoredState latest) {
    stored = latest;
    if (!latest.is(Halt.Kind.BREAKER)) {
      probing = false;
    }
  }

  /** Closes the gate now, for a halt that the supervisor will write to the store. */
  public void request(Halt halt, StoredState.@Nullable Blocker blocker) {
    requested.compareAndSet(null, new StoredState(halt, 0, blocker));
  }

  public Optional<StoredState> requested() {
    return Optional.ofNullable(requested.get());
  }

  void clearRequest() {
    requested.set(null);
  }

  /** Whether one message may pass the open breaker. */
  public boolean isProbing() {
    return probing;
  }

  public void probing(boolean allowed) {
    probing = allowed;
  }

  /** Whether the flow's state lets it consume. */
  public boolean wantsConsumers() {
    return stored.halt() == null || probing;
  }

  public boolean isOpen() {
    return !draining
        && requested.get() == null
        && stalls.isFit()
        && wantsConsumers()
        && !stalls.isBackingOff();
  }

  /**
   * Enters, waiting a little if the gate is closed: turning a message back costs it a delivery.
   *
   * @return false if the message must go back; if true, {@link #leave} must follow
   */
  public boolean enter() throws InterruptedException {
    long start = System.nanoTime();
    while (true) {
      inside.incrementAndGet();
      if (isOpen()) {
        return true;
      }
      inside.decrementAndGet();
      boolean giveUp = detaching || System.nanoTime() - start > PATIENCE_NANOS;
      Thread.sleep(LOOK_MILLIS);
      if (giveUp) {
        return false;
      }
    }
  }

  public void leave() {
    inside.decrementAndGet();
  }

  /**
   * Closes the gate, and runs {@code detach} once the calls under way have finished. The adapter
   * would interrupt a slow one.
   *
   * @return false if some are still under way; the gate then stays closed until the next call
   */
  public boolean whenEmpty(Runnable detach) throws InterruptedException {
    draining = true;
    for (int looks = 0; inside.get() > 0; looks++) {
      if (looks == 20) {
        return false;
      }
      Thread.sleep(LOOK_MILLIS);
    }
    detaching = true;
    try {
      detach.run();
      return true;
    } finally {
      detaching = false;
      draining = false;
    }
  }

  /** Calls off a detachment that was waiting for calls to finish. */
  public void stayAttached() {
    draining = false;
  }
}
