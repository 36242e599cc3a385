package dev.reprise.internal.decision;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.settings.FlowSettings;
import java.time.Instant;

/**
 * A failure and what it leads to.
 *
 * @param attempted whether it counts as an attempt; false if the listener never saw the message
 */
public record Verdict(Decision decision, Severity severity, Failure failure, boolean attempted) {
  /** For what the listener threw. */
  public static Verdict thrown(
      FlowSettings settings, Throwable thrown, int retryCount, Instant now) {
    Diagnosis diagnosis = Diagnosis.of(thrown, settings);
    Decision decision = Decision.after(settings, diagnosis.severity(), retryCount);
    Failure failure = diagnosis.failure(now, !(decision instanceof Decision.Retry));
    return new Verdict(decision, diagnosis.severity(), failure, true);
  }

  /** For an attempt that failed with no exception. */
  public static Verdict failed(
      FlowSettings settings, Severity severity, Failure failure, int retryCount) {
    return new Verdict(Decision.after(settings, severity, retryCount), severity, failure, true);
  }

  /** For a message that must not reach the listener, in any mode. */
  public static Verdict refused(Failure failure) {
    return new Verdict(new Decision.DeadLetter(), Severity.FATAL, failure, false);
  }

  public Verdict postponed() {
    return new Verdict(new Decision.Postpone(), severity, failure, false);
  }

  /** The message as it goes on. */
  public Envelope applyTo(Envelope envelope, FlowSettings settings) {
    Trail trail = envelope.trail().withKey(Keys.of(envelope, settings).orElse(null));
    return attempted
        ? envelope.with(trail.afterAttempt(failure)).withCountInBody(settings)
        : envelope.with(trail.withFailure(failure));
  }
}
