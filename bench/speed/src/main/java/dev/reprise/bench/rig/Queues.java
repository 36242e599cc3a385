package dev.reprise.bench.rig;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.SetupException;
import jakarta.jms.JMSException;
import jakarta.jms.Session;
import java.time.Duration;
import java.util.List;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientRequestor;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.management.ManagementHelper;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQSession;
import org.jspecify.annotations.Nullable;

/** Watches and controls the broker's queues. For one thread. */
public final class Queues implements AutoCloseable {
  private static final Duration STUCK = Duration.ofSeconds(40);
  private static final int LOOK_MILLIS = 10;

  private final String url;
  private final User user;
  private final ActiveMQConnectionFactory factory;
  private @Nullable ClientSession session;

  /** A number that should come down to zero. */
  public interface Remainder {
    long get() throws Exception;
  }

  Queues(Ports ports, User user) {
    url = "tcp://" + Ports.HOST + ":" + ports.broker() + "?useTopologyForLoadBalancing=false";
    this.user = user;
    factory = newFactory();
  }

  /** The client's stock settings. The caller closes it. */
  public ActiveMQConnectionFactory newFactory() {
    return new ActiveMQConnectionFactory(url, user.name(), user.password());
  }

  /** The broker's count, those in delivery included. It can be too low for a queue that pages. */
  public long depth(String queue) throws ActiveMQException, JMSException {
    return session().queueQuery(SimpleString.of(queue)).getMessageCount();
  }

  /** Waits until the queues, through which messages pass in this order, are empty. */
  public void awaitEmpty(List<String> queues) throws Exception {
    await(
        "messages on " + queues,
        () -> {
          long left = 0;
          for (String queue : queues) {
            long depth = depth(queue);
            left += depth > 0 ? depth : showsOne(queue) ? 1 : 0;
          }
          return left;
        });
  }

  private boolean showsOne(String queue) throws ActiveMQException, JMSException {
    try (var browser = session().createConsumer(SimpleString.of(queue), null, 1, -1, true)) {
      return browser.receiveImmediate() != null;
    }
  }

  public void awaitConsumers(String queue, int wanted) throws Exception {
    await(
        "consumers to come or go on " + queue,
        () -> wanted - session().queueQuery(SimpleString.of(queue)).getConsumerCount());
  }

  /** Waits for zero, for as long as the number keeps changing. */
  public static void await(String what, Remainder remainder) throws Exception {
    long changedAt = System.nanoTime();
    for (long left = remainder.get(); left != 0; ) {
      Thread.sleep(LOOK_MILLIS);
      long before = left;
      left = remainder.get();
      if (left != before) {
        changedAt = System.nanoTime();
      } else if (System.nanoTime() - changedAt > STUCK.toNanos()) {
        throw new SetupException("Stuck with " + left + " " + what);
      }
    }
  }

  /** Calls an operation of the queue, such as {@code pause}, and returns its result. */
  public Object manage(String queue, String operation) throws Exception {
    try (var requestor = new ClientRequestor(session(), "activemq.management")) {
      ClientMessage request = session().createMessage(false);
      ManagementHelper.putOperationInvocation(request, "queue." + queue, operation);
      ClientMessage reply = requestor.request(request);
      Object result = ManagementHelper.getResult(reply);
      if (!ManagementHelper.hasOperationSucceeded(reply)) {
        throw new SetupException(operation + " of " + queue + " failed: " + result);
      }
      return result;
    }
  }

  private ClientSession session() throws JMSException {
    if (session == null) {
      var connection = factory.createConnection();
      connection.start();
      session =
          ((ActiveMQSession) connection.createSession(Session.AUTO_ACKNOWLEDGE)).getCoreSession();
    }
    return session;
  }

  @Override
  public void close() {
    factory.close();
  }
}
