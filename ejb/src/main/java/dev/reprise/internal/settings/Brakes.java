package dev.reprise.internal.settings;

import java.time.Duration;
import java.util.Optional;

/**
 * When a flow pauses itself.
 *
 * @param breakerFailures the run of failures that opens the breaker; 0 means no breaker
 */
public record Brakes(int breakerFailures, Duration breakerProbe, Optional<Limit> deadLetterLimit) {
  /** At most {@code count} dead letters in any {@code window}. */
  public record Limit(int count, Duration window) {
    private static Limit parse(String text) {
      String[] parts = text.split("/", 2);
      return new Limit(
          atLeast(1, parts[0].strip()),
          Durations.parse(parts[1].strip()).filter(window -> !window.isZero()).orElseThrow());
    }

    @Override
    public String toString() {
      return count + "/" + Durations.format(window);
    }
  }

  static Brakes read(Reading in) {
    return new Brakes(
        in.value("breaker.failures", 0, "a whole number; 0 is off", text -> atLeast(0, text)),
        in.duration("breaker.probe", Duration.ofSeconds(30)),
        in.optional("dead-letter-limit", "a count and a time, such as 100/5m", Limit::parse));
  }

  private static int atLeast(int least, String text) {
    int number = Integer.parseInt(text);
    if (number < least) {
      throw new IllegalArgumentException();
    }
    return number;
  }
}
