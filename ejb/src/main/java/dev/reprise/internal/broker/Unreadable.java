package dev.reprise.internal.broker;

import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.text.Text;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;

/**
 * Deals with an AMQP message that the broker cannot convert for a JMS consumer. The broker drops
 * any consumer that it tries to give one to, so only a management operation can move it.
 */
public final class Unreadable {
  private static final int PROBE_MILLIS = 500;

  private Unreadable() {}

  /**
   * Moves the head of {@code queue} aside, whole, if it is such a message. The session must be
   * outside any transaction.
   *
   * @return whether it moved one
   */
  public static boolean setAsideHead(BrokerSession session, FlowSettings settings, String queue) {
    if (session.depth(queue) == 0 || !dropsConsumer(session, queue)) {
      return false;
    }
    String aside = settings.queues().unreadable();
    String resource = "queue." + queue;
    try (Management management = new Management(session)) {
      JsonObject head = management.invokeForObject(resource, "peekFirstMessageAsJSON");
      // The same head on both sides of a second probe shows that it is what the probe was given.
      return head.containsKey("messageID")
          && dropsConsumer(session, queue)
          && id(head) == id(management.invokeForObject(resource, "peekFirstMessageAsJSON"))
          && management.invoke(resource, "moveMessage", id(head), aside).equals(JsonValue.TRUE);
    } catch (Exception e) {
      throw new BrokerException(
          "A message on %s cannot be converted from AMQP. Moving it needs the queue %s and %s (%s)"
              .formatted(queue, aside, Management.RIGHT, Text.rootCause(e)));
    }
  }

  private static long id(JsonObject message) {
    return message.get("messageID") instanceof jakarta.json.JsonNumber id ? id.longValue() : -1;
  }

  private static boolean dropsConsumer(BrokerSession session, String queue) {
    return BrokerException.unless(
        () -> {
          try (ClientConsumer probe = session.consumer(queue, null, 0, false)) {
            return probe.receive(PROBE_MILLIS) == null && probe.isClosed();
          }
        });
  }
}
