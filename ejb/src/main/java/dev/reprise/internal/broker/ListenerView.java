package dev.reprise.internal.broker;

import jakarta.jms.Message;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.apache.activemq.artemis.jms.client.compatible1X.ActiveMQCompatibleMessage;
import org.apache.activemq.artemis.utils.SelectorTranslator;

/** Messages as a listener should see them. */
public final class ListenerView {
  private ListenerView() {}

  /** Gives a delivered message back its own group, priority and expiration. */
  public static void restore(Message message, Delivery delivery) {
    Wire.restore(Wire.core(message), delivery);
  }

  /** The address that a delivered message was sent to. */
  public static String address(Message message) {
    return Wire.core(message).getAddress();
  }

  /** The intake's latest message, made as the adapter would make it for this bean. */
  public static Message of(Intake intake, Delivery delivery, Subscription subscription)
      throws ActiveMQException {
    ClientMessage core = intake.latest();
    Wire.restore(core, delivery);
    var factory = subscription.factory();
    ActiveMQMessage message =
        factory.isEnable1xPrefixes()
            ? ActiveMQCompatibleMessage.createMessage(core, null, factory)
            : ActiveMQMessage.createMessage(core, null, factory);
    message.doBeforeReceive();
    return message;
  }

  static String batchFilter(Subscription subscription, int priority) {
    String selector = subscription.declared().map(Subscription.Declared::selector).orElse(null);
    return SelectorTranslator.convertToActiveMQFilterString(
        "JMSXGroupID IS NULL AND JMSPriority = "
            + priority
            + (selector == null ? "" : " AND (" + selector + ")"));
  }
}
