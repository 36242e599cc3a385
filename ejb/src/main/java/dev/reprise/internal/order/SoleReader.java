package dev.reprise.internal.order;

import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Makes sure that nobody else has earlier messages of a queue in hand. The lock in the store is not
 * enough: a node can lose that before the broker has taken its messages back.
 */
@ApplicationScoped
public class SoleReader {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(2);

  @Inject private CurrentTransaction transaction;

  /** Takes from the head of the queue, and shows as its consumer until the transaction ends. */
  List<Delivery> take(BrokerSession session, FlowSettings settings, String queue, int most)
      throws InterruptedException {
    long start = System.nanoTime();
    while (session.consumers(queue) > 0) {
      if (System.nanoTime() - start > PATIENCE_NANOS) {
        throw shared(queue);
      }
      Thread.sleep(20);
    }
    InDoubt.await(session);
    Runnable leave = session.showPresence(queue);
    transaction.whenDone(status -> leave.run());
    List<Delivery> taken = session.take(settings, queue, most);
    // An MDB starts out on the main queue, and leaves it only while it has the keyer's lock.
    if (session.consumers(queue) > 1) {
      throw shared(queue);
    }
    return taken;
  }

  private static BrokerException shared(String queue) {
    return new BrokerException("Order cannot be kept while another consumer reads " + queue);
  }
}
