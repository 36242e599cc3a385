package dev.reprise.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.reprise.FlowEvent;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.decision.Decision;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Tier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;

/** Carries a verdict out, and once that has committed, counts, logs and announces it. */
@ApplicationScoped
public class Outcomes {
  @Inject private CurrentTransaction transaction;
  @Inject private Announcer announcer;
  @Inject private DeadLetterLimit limit;

  /** Sends the message where the verdict says, in the current transaction. */
  public void send(Flow flow, BrokerSession session, Envelope envelope, Verdict verdict) {
    transaction.whenCommitted(sendAndReportLater(flow, session, envelope, verdict));
  }

  /** The same, but it returns the report, for the caller to run after the commit. */
  public Runnable sendAndReportLater(
      Flow flow, BrokerSession session, Envelope envelope, Verdict verdict) {
    FlowSettings settings = flow.settings();
    Envelope next = verdict.applyTo(envelope, settings);
    Trail trail = next.trail();
    String reason = verdict.failure().reason();
    Decision decision = verdict.decision();
    if (decision instanceof Decision.Retry retry) {
      Tier tier = retry.tier();
      session.sendInTurn(tier.queue(), next);
      return () -> {
        report(flow, Counters.Outcome.RETRIED, trail, tier.queue());
        announcer.publish(
            flow,
            new FlowEvent.MessageRetried(
                flow.name(), trail.id(), trail.retryCount(), tier.name(), reason));
      };
    }
    if (decision instanceof Decision.Postpone) {
      session.send(settings.queues().main(), next);
      return () -> report(flow, Counters.Outcome.POSTPONED, trail, settings.queues().main());
    }
    session.send(settings.queues().dlq(), next);
    limit.count(flow);
    return () -> {
      report(flow, Counters.Outcome.DEAD_LETTERED, trail, settings.queues().dlq());
      announcer.publish(
          flow,
          new FlowEvent.MessageDeadLettered(flow.name(), trail.id(), trail.retryCount(), reason));
    };
  }

  /** Reports a success that has committed. Only one that follows failures is worth a log line. */
  public void succeeded(Flow flow, Trail trail) {
    flow.counters().add(Counters.Outcome.SUCCEEDED, 1);
    if (trail.failure() != null) {
      Journey.of(flow).log(trail, () -> "succeeded, with retryCount " + trail.retryCount());
    }
  }

  /** A reason may quote the body, so the log has only the exception's class. */
  private static void report(Flow flow, Counters.Outcome outcome, Trail trail, String queue) {
    flow.counters().add(outcome, 1);
    Journey.of(flow)
        .log(
            trail,
            () -> {
              String exception = requireNonNull(trail.failure()).exception();
              return "failed%s and went to %s, with retryCount %d"
                  .formatted(
                      exception.isEmpty() ? "" : " with " + exception, queue, trail.retryCount());
            });
  }
}
