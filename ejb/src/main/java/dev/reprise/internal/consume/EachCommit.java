package dev.reprise.internal.consume;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.decision.Decision;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.flow.Breaker;
import dev.reprise.internal.flow.Counters;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Halt;
import dev.reprise.internal.flow.Outcomes;
import dev.reprise.internal.flow.StateTable;
import dev.reprise.internal.flow.StoredState;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.order.Turns;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Status;

/**
 * {@code commit=each}: the listener runs in the message's transaction. A failure rolls that back,
 * and the message is moved on when the broker redelivers it.
 */
@ApplicationScoped
public class EachCommit {
  @Inject private Broker broker;
  @Inject private CurrentTransaction transaction;
  @Inject private Calls calls;
  @Inject private Turns turns;
  @Inject private Outcomes outcomes;
  @Inject private StateTable states;

  /** Returns whether the transaction may commit. */
  boolean consume(Arrival arrival) throws Exception {
    Flow flow = arrival.flow();
    Turns.Admission admission =
        flow.settings().mode().keyed() ? turns.admit(flow, arrival.delivery()) : Turns.Admission.GO;
    if (admission == Turns.Admission.AGAIN) {
      return false;
    }
    if (admission == Turns.Admission.HELD) {
      transaction.whenCommitted(() -> flow.counters().add(Counters.Outcome.HELD, 1));
      return true;
    }
    Calls.Screened screened = calls.screen(flow, arrival.subscription(), arrival.delivery());
    Delivery delivery = screened.delivery();
    Verdict verdict = screened.verdict();
    if (verdict == null ? !attempt(arrival, delivery) : !moveOn(arrival, delivery, verdict)) {
      return false;
    }
    if (verdict != null && holdsKey(flow, verdict)) {
      turns.block(flow, delivery.envelope());
    } else if (admission == Turns.Admission.ITS_TURN) {
      turns.finish(flow, delivery.envelope());
    }
    StoredState.Blocker blocker = flow.gate().state().blocker();
    if (blocker != null && blocker.hop() == delivery.hop()) {
      states.forgetBlocker(flow, delivery.hop());
    }
    return true;
  }

  private boolean attempt(Arrival arrival, Delivery delivery) throws InterruptedException {
    Flow flow = arrival.flow();
    FailureMemory memory = FailureMemory.of(flow);
    FailureMemory.Note note = memory.begin(delivery);
    transaction.whenDone(
        status -> {
          if (status == Status.STATUS_COMMITTED) {
            memory.forget(delivery);
            Breaker.of(flow).succeeded();
            outcomes.succeeded(flow, delivery.envelope().trail());
          }
          note.end();
        });
    Verdict verdict =
        calls.call(flow, delivery, () -> arrival.listener().onMessage(arrival.message()));
    int status = transaction.status();
    if (verdict == null && status == Status.STATUS_MARKED_ROLLBACK) {
      String reason =
          "The transaction was marked for rollback: by the listener, a bean that it called, or its"
              + " time-out";
      verdict = Calls.failed(flow, delivery, reason);
    }
    if (verdict != null) {
      note.failed(verdict);
    } else if (status == Status.STATUS_ACTIVE) {
      note.returned();
      return true;
    }
    return false;
  }

  private boolean moveOn(Arrival arrival, Delivery delivery, Verdict verdict) {
    Flow flow = arrival.flow();
    if (verdict.decision() instanceof Decision.Stop) {
      Failure failure = verdict.failure();
      flow.gate()
          .request(
              new Halt(Halt.Kind.STOPPED, failure.reason(), failure.at(), null),
              new StoredState.Blocker(delivery.envelope().id(), delivery.hop(), failure, false));
      calls.forget(flow, delivery);
      return false;
    }
    if (transaction.status() != Status.STATUS_ACTIVE) {
      // After a time-out the session is in no transaction, so the send would be final.
      return false;
    }
    try (BrokerSession session = broker.open(arrival.subscription())) {
      outcomes.send(flow, session, delivery.envelope(), verdict);
    }
    transaction.whenDone(
        status -> {
          if (status == Status.STATUS_COMMITTED) {
            calls.forget(flow, delivery);
          } else {
            flow.stalls()
                .trouble(
                    "The move of a failed message did not commit; the server's log has the cause");
          }
        });
    return true;
  }

  private static boolean holdsKey(Flow flow, Verdict verdict) {
    return !(verdict.decision() instanceof Decision.DeadLetter)
        || flow.settings().deadLetterHoldsKey();
  }
}
