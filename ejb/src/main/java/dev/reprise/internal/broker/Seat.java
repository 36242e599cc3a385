package dev.reprise.internal.broker;

import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;
import org.apache.activemq.artemis.core.client.impl.ClientSessionImpl;
import org.jspecify.annotations.Nullable;

/** One session of an MDB, with the adapter's consumer on it, or none if that has been lost. */
record Seat(ClientSessionImpl session, @Nullable ClientConsumerInternal consumer) {
  static Seat of(ClientSessionImpl session) {
    return new Seat(
        session, session.cloneConsumers().stream().filter(Seat::isAdapters).findAny().orElse(null));
  }

  /** A batch's consumer, which shares the session, has no handler. */
  private static boolean isAdapters(ClientConsumerInternal consumer) {
    try {
      return consumer.getMessageHandler() != null;
    } catch (ActiveMQException closed) {
      return false;
    }
  }

  /** Makes it quick. It can be done again. */
  void prepare() {
    if (consumer != null) {
      LargeBodies.fetchFor(consumer);
      Flushes.consolidate(session);
      KnownTimeout.rememberOn(session);
    }
  }

  boolean hasConsumer() {
    return consumer != null && !consumer.isClosed();
  }

  boolean isDeliveringOn(Thread thread) {
    return consumer != null && thread.equals(consumer.getCurrentThread());
  }
}
