package dev.reprise.internal.consume;

import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.flow.Flow;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries a failure across the rollback that undoes its work, so that the redelivery can be moved
 * on without calling the listener again. It is this node's alone. Thread-safe.
 */
final class FailureMemory {
  static final String TIMED_OUT = "The listener outlasted the transaction's time-out";

  private static final int ROOMY = 10_000;
  private static final Duration STALE = Duration.ofMinutes(10);
  private static final long PATIENCE_SECONDS = 5;

  /** What is known of one attempt. */
  static final class Note {
    private final Instant began = Instant.now();
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile @Nullable Verdict verdict;
    private volatile boolean returned;

    void failed(Verdict failure) {
      verdict = failure;
      end();
    }

    void returned() {
      returned = true;
    }

    void end() {
      ended.countDown();
    }
  }

  private final Flow flow;
  private final Map<Long, Note> notes = new ConcurrentHashMap<>();

  private FailureMemory(Flow flow) {
    this.flow = flow;
  }

  static FailureMemory of(Flow flow) {
    return flow.part(FailureMemory.class, () -> new FailureMemory(flow));
  }

  /** Opens a note before the call, since a time-out can redeliver the message while it runs. */
  Note begin(Delivery delivery) {
    if (notes.size() > ROOMY) {
      // These are left by messages that were redelivered to another node.
      Instant stale = Instant.now().minus(STALE);
      notes.values().removeIf(note -> note.began.isBefore(stale));
    }
    Note note = new Note();
    notes.put(delivery.hop(), note);
    return note;
  }

  /** The verdict on this delivery's last attempt; null if there was none, or it does not count. */
  @Nullable Verdict recall(Subscription subscription, Delivery delivery)
      throws InterruptedException {
    Note note = notes.get(delivery.hop());
    if (note == null) {
      return null;
    }
    // The broker redelivers a moment before the transaction reports its end.
    boolean ended = note.ended.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    if (note.verdict == null) {
      boolean atCommit = ended && note.returned;
      if (flow.stalls().troubledSince(note.began)
          || subscription.interruptedSince(note.began)
          || (atCommit && subscription.refusedSince(note.began))) {
        return null;
      }
      String reason =
          atCommit
              ? "The transaction failed at commit, after the listener had returned; the server's"
                  + " log has the cause"
              : TIMED_OUT;
      note.failed(Calls.failed(flow, delivery, reason));
    }
    return note.verdict;
  }

  void forget(Delivery delivery) {
    notes.remove(delivery.hop());
  }
}
