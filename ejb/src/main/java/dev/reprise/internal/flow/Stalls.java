package dev.reprise.internal.flow;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Whatever keeps a flow from working that nobody asked for. Thread-safe. */
public final class Stalls {
  private static final long SILENCE_MILLIS = 10_000;
  private static final long BACK_OFF_MILLIS = 2000;
  private static final long SHOWN_MILLIS = 5000;

  private record Trouble(String reason, long at) {}

  private record Pulse(long at, @Nullable String error) {}

  private final Map<String, Pulse> pulses = new ConcurrentHashMap<>();
  private volatile @Nullable String unfit = "Starting";
  private volatile @Nullable String noConsumer = "Starting";
  private volatile long unfitAt;
  private volatile Trouble trouble = new Trouble("", 0);

  /** Says why no message may be handled, or with null that they may. */
  public void unfit(@Nullable String reason) {
    if (reason != null) {
      unfitAt = System.currentTimeMillis();
    }
    unfit = reason;
  }

  public boolean isFit() {
    return unfit == null;
  }

  /** Says why the listener is not attached though it should be, or with null that it is. */
  public void noConsumer(@Nullable String reason) {
    noConsumer = reason;
  }

  /** Reports that Reprise itself failed on a message. The flow backs off for a moment. */
  public void trouble(String reason) {
    trouble = new Trouble(reason, System.currentTimeMillis());
  }

  /** Whether Reprise has had trouble of its own since then. */
  public boolean troubledSince(Instant then) {
    return Math.max(trouble.at(), unfitAt) >= then.toEpochMilli();
  }

  public boolean isBackingOff() {
    return System.currentTimeMillis() - trouble.at() < BACK_OFF_MILLIS;
  }

  /** Records that a chore that the flow depends on has run well. */
  public void pulse(String chore) {
    pulses.put(chore, new Pulse(System.currentTimeMillis(), null));
  }

  public void failed(String chore, String error) {
    pulses.computeIfPresent(chore, (same, pulse) -> new Pulse(pulse.at(), error));
  }

  public Optional<String> reason() {
    long now = System.currentTimeMillis();
    Trouble latest = trouble;
    return Optional.ofNullable(unfit)
        .or(() -> Optional.ofNullable(noConsumer))
        .or(() -> Optional.of(latest.reason()).filter(reason -> now - latest.at() < SHOWN_MILLIS))
        .or(
            () ->
                pulses.entrySet().stream()
                    .filter(entry -> now - entry.getValue().at() > SILENCE_MILLIS)
                    .map(entry -> silence(entry.getKey(), entry.getValue()))
                    .findFirst());
  }

  private static String silence(String chore, Pulse pulse) {
    return pulse.error() == null
        ? "The " + chore + " is not running, or is waiting for the broker or the store"
        : "The " + chore + " is failing: " + pulse.error();
  }
}
