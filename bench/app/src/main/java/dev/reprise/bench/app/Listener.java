package dev.reprise.bench.app;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import jakarta.jms.Message;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** The one listener of all contenders. It keeps account of one run's orders. Thread-safe. */
public final class Listener {
  private static final int FAILED = 1;
  private static final int DONE = 2;

  private final Work work;
  private final AtomicIntegerArray states;
  private final long[] calledAt;
  private final long[] waits;
  private final AtomicLong firstCall = new AtomicLong();
  private final AtomicInteger failed = new AtomicInteger();
  private final AtomicInteger faults = new AtomicInteger();

  /** The planned failure of an order. */
  public static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal() {
      super("The order is refused");
    }
  }

  public Listener(Work work, int orders) {
    this.work = work;
    states = new AtomicIntegerArray(orders);
    calledAt = new long[orders];
    waits = new long[orders];
  }

  public Work work() {
    return work;
  }

  /** Returns the order's number. */
  public int handle(Message message) {
    return handle(Orders.text(message));
  }

  public int handle(String body) {
    long now = Orders.micros();
    if (firstCall.get() == 0) {
      firstCall.compareAndSet(0, now);
    }
    int number = Orders.number(body);
    int state = states.get(number);
    if (state == DONE || (state == FAILED && !work.recovers()) || isEarly(number)) {
      faults.incrementAndGet();
    }
    long since = state == FAILED ? calledAt[number] : Orders.sent(body);
    calledAt[number] = now;
    if (work.waitMillis() > 0) {
      LockSupport.parkNanos(MILLISECONDS.toNanos(work.waitMillis()));
    }
    if (Orders.isAmong(number, work.failPercent()) && !(state == FAILED && work.recovers())) {
      states.set(number, FAILED);
      failed.incrementAndGet();
      throw new Refusal();
    }
    waits[number] = now - since;
    states.set(number, DONE);
    return number;
  }

  /** Whether the time in which healthy keys are counted has passed. */
  public boolean isPastWindow() {
    return Orders.micros() > windowEnd();
  }

  public Seen seen() {
    int succeeded = 0;
    int healthy = 0;
    long healthyEnd = firstCall.get() + 1;
    for (int number = 0; number < states.length(); number++) {
      if (states.get(number) == DONE) {
        succeeded++;
        if (Orders.hasHealthyKey(number, Work.ORDERED_FAIL_PERCENT)) {
          healthy += calledAt[number] <= windowEnd() ? 1 : 0;
          healthyEnd = Math.max(healthyEnd, Math.min(calledAt[number], windowEnd()));
        }
      }
    }
    long[] sorted = waits.clone();
    Arrays.sort(sorted);
    return new Seen(
        succeeded,
        failed.get(),
        faults.get(),
        firstCall.get(),
        healthy * 1e6 / (healthyEnd - firstCall.get()),
        sorted[(int) Math.ceil(sorted.length * 0.99) - 1]);
  }

  private long windowEnd() {
    return firstCall.get() + SECONDS.toMicros(Work.WINDOW_SECONDS);
  }

  private boolean isEarly(int number) {
    int before = work.ordered() ? Orders.predecessor(number) : -1;
    return before >= 0 && states.get(before) != DONE;
  }
}
