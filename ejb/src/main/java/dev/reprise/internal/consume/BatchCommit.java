package dev.reprise.internal.consume;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.broker.Intake;
import dev.reprise.internal.broker.ListenerView;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.container.Suspension;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.flow.Breaker;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Outcomes;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Trail;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.jms.Message;
import jakarta.transaction.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * {@code commit=batch}: the delivered message is handled at once, with no transaction, and then so
 * are others that are already waiting. One commit acknowledges them all and moves the failures.
 */
@ApplicationScoped
public class BatchCommit {
  private static final int MOST_MESSAGES = 1000;
  private static final long SLOW_NANOS = TimeUnit.SECONDS.toNanos(1);

  @Inject private Broker broker;
  @Inject private Suspension suspension;
  @Inject private CurrentTransaction transaction;
  @Inject private Calls calls;
  @Inject private Outcomes outcomes;

  private record Failed(Delivery delivery, Verdict verdict) {}

  /** Returns whether the transaction may commit. */
  boolean consume(Arrival arrival) throws Exception {
    Flow flow = arrival.flow();
    Batch batch = new Batch(arrival);
    suspension.around(() -> batch.handle(arrival.delivery(), ignored -> arrival.message()));
    String main = flow.settings().queues().main();
    boolean drain =
        !arrival.delivery().envelope().properties().containsKey(Envelope.GROUP)
            && !broker.suspects(main)
            && batch.hasRoom();
    try (Pace.Permit permit = drain ? batch.pace.permit() : Pace.Permit.REFUSED) {
      if (!permit.granted() && batch.failed.isEmpty()) {
        return batch.isInTime() && batch.finish(List.of());
      }
      if (!batch.isInTime()) {
        return false;
      }
      try (BrokerSession session = broker.open(arrival.subscription())) {
        if (permit.granted() && !batch.drain(session)) {
          return false;
        }
        return batch.finish(
            batch.failed.stream()
                .map(
                    it ->
                        outcomes.sendAndReportLater(
                            flow, session, it.delivery().envelope(), it.verdict()))
                .toList());
      }
    }
  }

  private interface View {
    Message of(Delivery delivery) throws Exception;
  }

  private final class Batch {
    private final Arrival arrival;
    private final Flow flow;
    private final Pace pace;
    private final List<Trail> succeeded = new ArrayList<>();
    private final List<Failed> failed = new ArrayList<>();
    private long began = System.nanoTime();
    private long bytes;
    private @Nullable Delivery slow;

    Batch(Arrival arrival) {
      this.arrival = arrival;
      flow = arrival.flow();
      pace = flow.part(Pace.class, Pace::new);
    }

    boolean hasRoom() {
      return succeeded.size() + failed.size() < MOST_MESSAGES
          && bytes < BrokerSession.BATCH_BYTES
          && System.nanoTime() - began < Pace.BATCH_NANOS
          && flow.gate().isOpen();
    }

    Batch handle(Delivery arrived, View view) throws InterruptedException {
      long start = System.nanoTime();
      Calls.Screened screened = calls.screen(flow, arrival.subscription(), arrived);
      Delivery delivery = screened.delivery();
      Verdict verdict = screened.verdict();
      if (verdict == null) {
        verdict = calls.call(flow, delivery, () -> arrival.listener().onMessage(view.of(delivery)));
      }
      if (verdict == null) {
        Breaker.of(flow).succeeded();
        succeeded.add(delivery.envelope().trail());
      } else {
        failed.add(new Failed(delivery, verdict));
      }
      long took = System.nanoTime() - start;
      pace.record(took, delivery.size());
      bytes += delivery.size();
      slow = verdict == null && took > SLOW_NANOS ? delivery : null;
      return this;
    }

    boolean drain(BrokerSession session) throws Exception {
      Subscription subscription = arrival.subscription();

      began = System.nanoTime();
      try (Intake intake =
          session.batch(
              flow.settings(), subscription, arrival.delivery(), pace.window(), pace.isQuick())) {
        suspension.around(
            () -> {
              for (Delivery next; hasRoom() && (next = intake.next()) != null; ) {
                handle(next, delivery -> ListenerView.of(intake, delivery, subscription));
                intake.accept();
              }
              return this;
            });
        if (!isInTime()) {
          return false;
        }
        intake.acknowledge();
        return true;
      }
    }

    /** After a time-out the whole batch comes again, and what failed must not run twice. */
    boolean isInTime() {
      if (transaction.status() == Status.STATUS_ACTIVE) {
        return true;
      }
      FailureMemory memory = FailureMemory.of(flow);
      failed.forEach(it -> memory.begin(it.delivery()).failed(it.verdict()));
      if (slow != null) {
        memory.begin(slow).failed(Calls.failed(flow, slow, FailureMemory.TIMED_OUT));
      }
      return false;
    }

    boolean finish(List<Runnable> reports) {
      transaction.whenDone(
          status -> {
            if (status == Status.STATUS_COMMITTED) {
              succeeded.forEach(trail -> outcomes.succeeded(flow, trail));
              failed.forEach(it -> calls.forget(flow, it.delivery()));
              reports.forEach(Runnable::run);
            } else {
              flow.stalls().trouble("A batch did not commit; the server's log has the cause");
            }
          });
      return true;
    }
  }
}
