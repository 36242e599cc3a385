package dev.reprise.internal.flow;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;

/** What a flow has done on this node since it was deployed. Thread-safe. */
public final class Counters {
  /** What became of a delivery, counted once its transaction has committed. */
  public enum Outcome {
    SUCCEEDED,
    RETRIED,
    DEAD_LETTERED,
    HELD,
    POSTPONED
  }

  /** A count of durations, with their sum. */
  public static final class Timing {
    private final LongAdder count = new LongAdder();
    private final LongAdder nanos = new LongAdder();
    private volatile long latestNanos;

    public void record(long tookNanos) {
      count.increment();
      nanos.add(tookNanos);
      latestNanos = tookNanos;
    }

    public long count() {
      return count.sum();
    }

    public long totalNanos() {
      return nanos.sum();
    }

    public long latestNanos() {
      return latestNanos;
    }
  }

  private final Map<Outcome, LongAdder> outcomes = new EnumMap<>(Outcome.class);
  private final Map<String, Timing> lateness = new ConcurrentHashMap<>();
  private final Timing listener = new Timing();
  private final Instant since = Instant.now();

  Counters() {
    for (Outcome outcome : Outcome.values()) {
      outcomes.put(outcome, new LongAdder());
    }
  }

  /** When counting began, which also tells one node's counters from another's. */
  public Instant since() {
    return since;
  }

  public void add(Outcome outcome, int messages) {
    requireNonNull(outcomes.get(outcome)).add(messages);
  }

  public long count(Outcome outcome) {
    return requireNonNull(outcomes.get(outcome)).sum();
  }

  /** Time spent in the listener. */
  public Timing listener() {
    return listener;
  }

  /** How long after their due time a tier's messages were forwarded. */
  public Timing lateness(String tier) {
    return lateness.computeIfAbsent(tier, same -> new Timing());
  }
}
