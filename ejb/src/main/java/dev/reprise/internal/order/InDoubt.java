package dev.reprise.internal.order;

import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.broker.BrokerSession;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.transaction.xa.Xid;

/**
 * A prepared transaction hides the messages that it took. If its node has died, later messages
 * could overtake them, and recovery could then put them back.
 */
final class InDoubt {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

  private InDoubt() {}

  /** Waits for the transactions that are prepared now. Those of live nodes end in moments. */
  static void await(BrokerSession session) throws InterruptedException {
    long start = System.nanoTime();
    Set<Xid> waitingFor = session.prepared();
    while (!waitingFor.isEmpty()) {
      if (System.nanoTime() - start > PATIENCE_NANOS) {
        throw new BrokerException(
            "Waiting for the recovery of %d prepared transactions on the broker, to keep order"
                .formatted(waitingFor.size()));
      }
      Thread.sleep(3);
      waitingFor.retainAll(session.prepared());
    }
  }
}
