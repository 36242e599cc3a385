package dev.reprise.internal.broker;

import static java.util.Objects.requireNonNull;

import dev.reprise.internal.settings.FlowSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.ActiveMQExceptionType;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.jspecify.annotations.Nullable;

/**
 * Reads a queue from its head. Only {@link #acknowledge} needs the transaction. Closing gives back
 * whatever was not acknowledged, and the broker counts no delivery for that.
 */
public final class Intake implements AutoCloseable {
  private static final int LAST_WORD_MILLIS = 20;
  private static final int STREAMING = 2;
  private static final int LULL_MILLIS = 5;

  private final Broker broker;
  private final ClientSessionInternal session;
  private final FlowSettings settings;
  private final String queue;
  private final ClientConsumerInternal consumer;
  private final boolean onePriority;
  private final List<ClientMessage> accepted = new ArrayList<>();
  private @Nullable ClientMessage latest;

  private int received;

  Intake(
      Broker broker,
      ClientSessionInternal session,
      FlowSettings settings,
      String queue,
      ClientConsumer consumer,
      boolean onePriority) {
    this.onePriority = onePriority;
    this.session = session;
    this.broker = broker;
    this.settings = settings;
    this.queue = queue;
    this.consumer = (ClientConsumerInternal) consumer;
  }

  /** The next message, or null if none is ready. */
  public @Nullable Delivery next() {
    ClientMessage message = unlessDropped(this::receive);
    if (message == null) {
      return null;
    }
    received++;
    latest = message;
    return Wire.read(message, settings, broker.idPrefix());
  }

  /**
   * Asking the broker costs a return trip, and it answers "none" if the credit for more is still on
   * its way. So where messages have been streaming in, the next gets a moment to arrive.
   */
  private @Nullable ClientMessage receive() throws ActiveMQException {
    ClientMessage message =
        received < STREAMING ? consumer.receiveImmediate() : consumer.receive(LULL_MILLIS);
    if (message != null) {
      LargeBodies.fetch(message);
    }
    return message;
  }

  /** Marks the message that {@link #next} last gave as dealt with. */
  public void accept() {
    accepted.add(latest());
  }

  ClientMessage latest() {
    return requireNonNull(latest);
  }

  /** Acknowledges the accepted messages, and waits for the broker's answer. */
  public void acknowledge() {
    failIfDropped();
    if (accepted.isEmpty()) {
      return;
    }
    try {
      int last = accepted.size() - 1;
      if (!onePriority) {
        // The client's buffer sorts by priority, so "all up to this one" could take in a message
        // that is still there. The client knows when that is safe, and otherwise names each.
        for (ClientMessage message : accepted.subList(0, last)) {
          consumer.acknowledge(message);
        }
        consumer.flushAcks();
      }
      // The usual acknowledgement has no answer, so a dropped consumer would show only at commit.
      session.getSessionContext().sendACK(!onePriority, true, consumer, accepted.get(last));
    } catch (ActiveMQException e) {
      if (e.getType() == ActiveMQExceptionType.ILLEGAL_STATE) {
        broker.suspect(queue);
      }
      throw new BrokerException(
          "The broker refused an acknowledgement on " + queue + ": " + e.getMessage());
    }
  }

  /** The broker says that a queue is empty before it says that it has dropped the consumer. */
  void awaitLastWord() {
    if (latest == null && !consumer.isClosed()) {
      unlessDropped(() -> consumer.receive(LAST_WORD_MILLIS));
    }
  }

  private @Nullable ClientMessage unlessDropped(Callable<@Nullable ClientMessage> receive) {
    try {
      return BrokerException.unless(receive);
    } catch (BrokerException e) {
      failIfDropped();
      throw e;
    }
  }

  private void failIfDropped() {
    if (consumer.isClosed()) {
      broker.suspect(queue);
      throw new BrokerException("The broker dropped a consumer of " + queue);
    }
  }

  @Override
  public void close() {
    BrokerException.unless(
        () -> {
          consumer.close();
          return consumer;
        });
  }
}
