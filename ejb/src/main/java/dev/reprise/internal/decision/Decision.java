package dev.reprise.internal.decision;

import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Tier;
import java.util.List;

/** What becomes of a message that failed. */
public sealed interface Decision {
  /** It waits in a tier. */
  record Retry(Tier tier) implements Decision {}

  /** It goes to the dead-letter queue. */
  record DeadLetter() implements Decision {}

  /** It stays first in line, and the flow halts. */
  record Stop() implements Decision {}

  /**
   * The circuit breaker is open, so it goes to the end of the main queue with its count unchanged.
   */
  record Postpone() implements Decision {}

  /**
   * Applies the retry table.
   *
   * @param retryCount how often the message had failed before this
   */
  static Decision after(FlowSettings settings, Severity severity, int retryCount) {
    List<Tier> retries = settings.table().retries();
    return switch (settings.mode()) {
      case STOP -> new Stop();
      case DEAD_LETTER -> new DeadLetter();
      case RETRY, ORDERED ->
          severity == Severity.FATAL || retryCount >= retries.size()
              ? new DeadLetter()
              : new Retry(retries.get(retryCount));
    };
  }
}
