package dev.reprise.bench.rig;

import dev.reprise.bench.app.Orders;
import dev.reprise.internal.setup.SetupException;
import jakarta.jms.JMSConsumer;
import jakarta.jms.JMSContext;
import jakarta.jms.Message;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Checks a queue by taking its orders off it, since the broker can miscount one that pages. */
public final class Tally {
  private static final int PATIENCE_MILLIS = 20_000;
  private static final int LAST_LOOK_MILLIS = 20;

  private Tally() {}

  /** Each number below {@code orders} must be there as many times as {@code copies} says. */
  public static void empty(Queues queues, String queue, int orders, IntUnaryOperator copies) {
    int[] owed = IntStream.range(0, orders).map(copies).toArray();
    try (var factory = queues.newFactory();
        JMSContext jms = factory.createContext(JMSContext.SESSION_TRANSACTED);
        JMSConsumer consumer = jms.createConsumer(jms.createQueue(queue))) {
      for (int left = IntStream.of(owed).sum(); left >= 0; left--) {
        Message order = consumer.receive(left > 0 ? PATIENCE_MILLIS : LAST_LOOK_MILLIS);
        if (order == null && left > 0) {
          throw new SetupException(left + " orders are missing from " + queue);
        }
        if (order != null && --owed[Orders.number(order)] < 0) {
          throw new SetupException("Order " + Orders.number(order) + " is extra on " + queue);
        }
        if (left % 1000 == 0) {
          jms.commit();
        }
      }
    }
  }
}
