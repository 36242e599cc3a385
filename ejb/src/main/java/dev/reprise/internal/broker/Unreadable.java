package dev.reprise.internal.broker;

import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.text.Text;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;

/**
 * Deals with an AMQP message that the broker cannot convert for a JMS consumer. The broker drops
 * any consumer that it tries to give one to, so only a management operation can move it.
 */
public final class Unreadable {
  private static final int PROBE_MILLIS = 300;

  private Unreadable() {}

  /**
   * Moves the head of {@code queue} aside, whole, if it is such a message. The session must be
   * outside any transaction.
   *
   * @return whether it moved one
   */
  public static boolean setAsideHead(BrokerSession session, FlowSettings settings, String queue) {
    if (session.isEmpty(queue)) {
      return false;
    }
    String aside = settings.queues().unreadable();
    String resource = "queue." + queue;
    try (Management management = new Management(session)) {
      long head = head(management, resource);
      // A browser passes over such a message, and unlike a consumer costs no other a delivery.
      // Twice, since a sound head is hidden too while another node has it in hand.
      for (int looks = 0; looks < 2; looks++) {
        if (head < 0
            || head == firstBrowsed(session, queue)
            || head != head(management, resource)) {
          return false;
        }
      }
      return management.invoke(resource, "moveMessage", head, aside).equals(JsonValue.TRUE);
    } catch (Exception e) {
      if (!dropsConsumer(session, queue)) {
        return false;
      }
      throw new BrokerException(
          "A message on %s cannot be converted from AMQP. Moving it needs the queue %s and %s (%s)"
              .formatted(queue, aside, Management.RIGHT, Text.rootCause(e)));
    }
  }

  private static long head(Management management, String resource) throws Exception {
    JsonObject message = management.invokeForObject(resource, "peekFirstMessageAsJSON");
    // Only a core message has a numbered type, and that needs no conversion.
    boolean core = message.get("type") instanceof JsonNumber;
    return !core && message.get("messageID") instanceof JsonNumber id ? id.longValue() : -1;
  }

  private static long firstBrowsed(BrokerSession session, String queue) throws ActiveMQException {
    try (ClientConsumer browser = session.consumer(queue, 1, true)) {
      ClientMessage first = browser.receiveImmediate();
      first = first != null ? first : browser.receive(PROBE_MILLIS);
      return first == null ? 0 : first.getMessageID();
    }
  }

  private static boolean dropsConsumer(BrokerSession session, String queue) {
    return BrokerException.unless(
        () -> {
          try (ClientConsumer probe = session.consumer(queue, 0, false)) {
            probe.receive(PROBE_MILLIS);
            Thread.sleep(PROBE_MILLIS);
            return probe.isClosed();
          }
        });
  }
}
