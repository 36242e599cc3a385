package dev.reprise.internal.broker;

import static java.util.Objects.requireNonNull;

import dev.reprise.internal.settings.FlowSettings;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.jspecify.annotations.Nullable;

/**
 * Reads a queue from its head. Only {@link #acknowledge} needs the transaction. Closing gives back
 * whatever was not acknowledged, and the broker counts no delivery for that.
 */
public final class Intake implements AutoCloseable {
  private static final int LAST_WORD_MILLIS = 20;

  private final Broker broker;
  private final FlowSettings settings;
  private final String queue;
  private final ClientConsumer consumer;
  private @Nullable ClientMessage latest;
  private @Nullable ClientMessage accepted;

  Intake(Broker broker, FlowSettings settings, String queue, ClientConsumer consumer) {
    this.broker = broker;
    this.settings = settings;
    this.queue = queue;
    this.consumer = consumer;
  }

  /** The next message, or null if none is ready. */
  public @Nullable Delivery next() {
    failIfDropped();
    ClientMessage message = BrokerException.unless(consumer::receiveImmediate);
    if (message == null) {
      return null;
    }
    latest = message;
    return Wire.read(message, settings, broker.idPrefix());
  }

  /** Marks everything up to the message that {@link #next} last gave as dealt with. */
  public void accept() {
    accepted = latest;
  }

  ClientMessage latest() {
    return requireNonNull(latest);
  }

  /** Acknowledges all accepted messages in one exchange. */
  public void acknowledge() {
    failIfDropped();
    if (accepted != null) {
      BrokerException.unless(accepted::acknowledge);
    }
  }

  /** The broker says that a queue is empty before it says that it has dropped the consumer. */
  void awaitLastWord() {
    if (latest == null && !consumer.isClosed()) {
      BrokerException.unless(() -> consumer.receive(LAST_WORD_MILLIS));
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
