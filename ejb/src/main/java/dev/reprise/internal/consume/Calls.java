package dev.reprise.internal.consume;

import dev.reprise.internal.attempt.CurrentAttempt;
import dev.reprise.internal.attempt.MessageAttempt;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.decision.Decision;
import dev.reprise.internal.decision.Severity;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.flow.Breaker;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.StoredState;
import dev.reprise.internal.message.BodyCount;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Mode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Decides whether a listener may see a message, calls it, and judges what comes of it. */
@ApplicationScoped
public class Calls {
  private static final int MOST_UNFINISHED_STARTS = 3;

  @Inject private Starts starts;

  /**
   * A message made ready for its listener.
   *
   * @param verdict what becomes of it instead, if the listener must not be called
   */
  record Screened(Delivery delivery, @Nullable Verdict verdict) {}

  Screened screen(Flow flow, Subscription subscription, Delivery arrived)
      throws InterruptedException {
    FlowSettings settings = flow.settings();
    Delivery delivery;
    try {
      delivery = arrived.with(arrived.envelope().counted(settings));
    } catch (BodyCount.BadCountException e) {
      return new Screened(
          arrived, Verdict.refused(Failure.of(Instant.now(), String.valueOf(e.getMessage()))));
    }
    return new Screened(delivery, verdictWithoutCall(flow, subscription, delivery));
  }

  private @Nullable Verdict verdictWithoutCall(
      Flow flow, Subscription subscription, Delivery delivery) throws InterruptedException {
    StoredState.Blocker blocker = flow.gate().state().blocker();
    if (blocker != null && blocker.skipped() && blocker.hop() == delivery.hop()) {
      return new Verdict(new Decision.DeadLetter(), Severity.PASSING, blocker.failure(), true);
    }
    Verdict remembered = FailureMemory.of(flow).recall(subscription, delivery);
    if (remembered != null) {
      return remembered;
    }
    long expiration = delivery.envelope().header().expiration();
    if (expiration != 0 && expiration <= System.currentTimeMillis()) {
      String reason = "The message expired before it was handled";
      return Verdict.refused(Failure.of(Instant.now(), reason));
    }
    if (starts.unfinished(flow, delivery) >= MOST_UNFINISHED_STARTS) {
      String reason =
          "The server died each of the %d times that the listener started on this message"
              .formatted(MOST_UNFINISHED_STARTS);
      return Verdict.failed(
          flow.settings(),
          Severity.FATAL,
          Failure.of(Instant.now(), reason),
          delivery.envelope().retryCount());
    }
    return null;
  }

  /** Calls the listener, and returns the verdict on what it threw; null if it returned. */
  @Nullable Verdict call(Flow flow, Delivery delivery, CurrentAttempt.ListenerCall call)
      throws InterruptedException {
    FlowSettings settings = flow.settings();
    Envelope envelope = delivery.envelope();
    // A resumed flow tries the same delivery again, and that is a new attempt.
    String turn =
        settings.mode() == Mode.STOP
            ? delivery.hop() + "-" + flow.gate().state().stops()
            : Long.toString(delivery.hop());
    Throwable thrown;
    Starts.Start start = starts.begin(flow, delivery);
    try {
      long began = System.nanoTime();
      thrown = CurrentAttempt.during(new MessageAttempt(envelope, settings, turn), call);
      flow.counters().listener().record(System.nanoTime() - began);
    } finally {
      start.end();
    }
    return thrown == null
        ? null
        : Breaker.of(flow)
            .review(
                Verdict.thrown(settings, thrown, envelope.retryCount(), Instant.now()),
                envelope.trail());
  }

  /** The verdict on an attempt that failed with no exception to show for it. */
  static Verdict failed(Flow flow, Delivery delivery, String reason) {
    Envelope envelope = delivery.envelope();
    Failure failure = Failure.of(Instant.now(), reason);
    return Breaker.of(flow)
        .review(
            Verdict.failed(flow.settings(), Severity.PASSING, failure, envelope.retryCount()),
            envelope.trail());
  }

  /** Forgets what was kept about a message, once it has moved on. */
  void forget(Flow flow, Delivery delivery) {
    FailureMemory.of(flow).forget(delivery);
    starts.forget(flow, delivery);
  }
}
