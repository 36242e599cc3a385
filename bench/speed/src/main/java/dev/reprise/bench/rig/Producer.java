package dev.reprise.bench.rig;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.reprise.bench.app.Orders;
import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import jakarta.jms.TextMessage;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntUnaryOperator;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.jspecify.annotations.Nullable;

/** Sends persistent orders to one queue. */
public final class Producer implements AutoCloseable {
  private static final int ORDERS_PER_COMMIT = 5_000;
  private static final int BYTES_PER_COMMIT = 8 << 20;

  private final ActiveMQConnectionFactory factory;
  private final Session session;
  private final MessageProducer producer;
  private final int bodyLength;

  public Producer(Queues queues, String queue, int bodyLength) throws JMSException {
    this.bodyLength = bodyLength;
    factory = queues.newFactory();
    Connection connection = factory.createConnection();
    session = connection.createSession(Session.SESSION_TRANSACTED);
    producer = session.createProducer(session.createQueue(queue));
  }

  /** Sends as fast as it can. With {@code keys}, each order's key is its group. */
  public void fill(int orders, @Nullable IntUnaryOperator keys) throws JMSException {
    int perCommit = Math.max(1, Math.min(ORDERS_PER_COMMIT, BYTES_PER_COMMIT / bodyLength));
    for (int number = 0; number < orders; number++) {
      TextMessage order = order(number);
      if (keys != null) {
        order.setStringProperty("JMSXGroupID", "key-" + keys.applyAsInt(number));
      }
      producer.send(order);
      if ((number + 1) % perCommit == 0) {
        session.commit();
      }
    }
    session.commit();
  }

  /** Sends at a steady rate. Orders share a commit only to catch up. */
  public void pace(int orders, int perSecond) throws JMSException {
    long start = System.nanoTime();
    long gap = SECONDS.toNanos(1) / perSecond;
    for (int number = 0; number < orders; ) {
      LockSupport.parkNanos(start + number * gap - System.nanoTime());
      long now = System.nanoTime();
      while (number < orders && start + number * gap <= now) {
        producer.send(order(number++));
      }
      session.commit();
    }
  }

  private TextMessage order(int number) throws JMSException {
    return session.createTextMessage(Orders.body(number, bodyLength));
  }

  @Override
  public void close() throws JMSException {
    try (factory) {
      session.close();
    }
  }
}
