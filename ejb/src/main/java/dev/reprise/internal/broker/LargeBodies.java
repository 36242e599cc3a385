package dev.reprise.internal.broker;

import java.io.ByteArrayOutputStream;
import java.lang.System.Logger.Level;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.MessageHandler;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;
import org.apache.activemq.artemis.core.client.impl.ClientLargeMessageImpl;

/**
 * Fetches a body that the broker streams. Left to itself, the client copies it one byte at a time,
 * which takes four fifths of a server's time for such a message.
 */
final class LargeBodies {
  private LargeBodies() {}

  /** Nothing may have read the body yet. After a failure nothing can, so no part passes for it. */
  static void fetch(ClientMessage message) throws ActiveMQException {
    if (message instanceof ClientLargeMessageImpl large) {
      boolean whole = false;
      try {
        byte[] body = stream(large);
        large.getBodyBuffer().writeBytes(body);
        whole = true;
      } finally {
        if (!whole) {
          large.getLargeMessageController().cancel();
        }
      }
    }
  }

  private static byte[] stream(ClientLargeMessageImpl large) throws ActiveMQException {
    var out = new ByteArrayOutputStream(Math.toIntExact(large.getLargeMessageSize()));
    large.saveToOutputStream(out);
    return out.toByteArray();
  }

  /** Has each body fetched before the consumer's handler sees its message. */
  static void fetchFor(ClientConsumerInternal consumer) {
    try {
      MessageHandler handler = consumer.getMessageHandler();
      if (!(handler instanceof Fetching)) {
        // The setter would make a consumer with no window keep one more message in hand.
        Reflection.field(consumer.getClass(), "handler").set(consumer, new Fetching(handler));
      }
    } catch (ActiveMQException | ReflectiveOperationException e) {
      System.getLogger("dev.reprise").log(Level.DEBUG, "Large bodies will be slow here", e);
    }
  }

  private record Fetching(MessageHandler handler) implements MessageHandler {
    @Override
    public void onMessage(ClientMessage message) {
      try {
        fetch(message);
      } catch (ActiveMQException | RuntimeException | OutOfMemoryError e) {
        System.getLogger("dev.reprise").log(Level.DEBUG, "The handler will fail on it too", e);
      }
      handler.onMessage(message);
    }

    @Override
    public void onMessageExpired(ClientMessage message) {
      handler.onMessageExpired(message);
    }
  }
}
