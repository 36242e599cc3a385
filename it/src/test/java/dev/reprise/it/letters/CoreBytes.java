package dev.reprise.it.letters;

import dev.reprise.it.harness.BrokerClient;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import jakarta.jms.JMSException;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.core.message.impl.CoreMessage;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.apache.activemq.artemis.jms.client.ActiveMQSession;

/** Queued messages in the broker's own encoding, untouched by Reprise's code. */
final class CoreBytes {
  private CoreBytes() {}

  static byte[] headOf(BrokerClient broker, String queue) {
    ByteBuf bytes = Unpooled.buffer();
    ((ActiveMQMessage) broker.browse(queue).get(0)).getCoreMessage().sendBuffer(bytes, 0);
    return ByteBufUtil.getBytes(bytes);
  }

  static void send(BrokerClient broker, String queue, byte[] bytes) {
    CoreMessage message = new CoreMessage();
    message.receiveBuffer(Unpooled.copiedBuffer(bytes));
    broker.call(
        session -> {
          try {
            ((ActiveMQSession) session).getCoreSession().createProducer(queue).send(message);
            return message;
          } catch (ActiveMQException e) {
            throw new JMSException(e.toString());
          }
        });
  }
}
