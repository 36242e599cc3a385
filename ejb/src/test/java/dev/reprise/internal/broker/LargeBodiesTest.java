package dev.reprise.internal.broker;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.concurrent.LinkedBlockingQueue;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.Message;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.MessageHandler;
import org.apache.activemq.artemis.core.client.impl.ClientConsumerInternal;
import org.apache.activemq.artemis.core.client.impl.ClientLargeMessageImpl;
import org.apache.activemq.artemis.core.client.impl.LargeMessageControllerImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeBodiesTest extends OnBroker {
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBodyOfAnySizeIsWhole(boolean compressed) throws Exception {
    try (var consumer = session.createConsumer(QUEUE)) {
      for (int round = 0; round < 12; round++) {
        byte[] body = body(random.nextInt(700_000), 1 << random.nextInt(9));
        send(body, compressed);

        ClientMessage message = consumer.receive(5000);
        LargeBodies.fetch(message);

        assertThat(bodyOf(message)).isEqualTo(body);
        assertThat(message.getBooleanProperty(Message.HDR_LARGE_COMPRESSED)).isFalse();
      }
    }
  }

  @Test
  void aHandlerGetsEachBodyOnceHoweverOftenItsConsumerIsPrepared() throws Exception {
    var bodies = new LinkedBlockingQueue<byte[]>();
    var consumer = (ClientConsumerInternal) session.createConsumer(QUEUE);
    MessageHandler own = message -> bodies.add(bodyOf(message));
    consumer.setMessageHandler(own);
    LargeBodies.fetchFor(consumer);
    MessageHandler fetching = consumer.getMessageHandler();
    LargeBodies.fetchFor(consumer);
    byte[] body = body(3_000_000, 256);

    send(body, false);

    assertThat(bodies.poll(10, SECONDS)).isEqualTo(body);
    assertThat(consumer.getMessageHandler()).isSameAs(fetching).isNotSameAs(own);
  }

  @Test
  void theRestOfABodyThatBrokeOffCannotBeReadAsTheBody() throws Exception {
    var consumer = (ClientConsumerInternal) session.createConsumer(QUEUE);
    var stream = new LargeMessageControllerImpl(consumer, 6, 20);
    var message = new ClientLargeMessageImpl();
    message.setLargeMessageSize(6);
    message.setLargeMessageController(stream);
    stream.addPacket(new byte[] {1, 2, 3}, 0, true);

    assertThatThrownBy(() -> LargeBodies.fetch(message)).isInstanceOf(ActiveMQException.class);
    stream.addPacket(new byte[] {4, 5, 6}, 0, false);

    assertThatThrownBy(message::checkCompletion).isInstanceOf(ActiveMQException.class);
  }

  private byte[] body(int length, int values) {
    byte[] body = new byte[length];
    for (int i = 0; i < length; i++) {
      body[i] = (byte) random.nextInt(values);
    }
    return body;
  }

  private static void send(byte[] body, boolean compressed) throws Exception {
    try (var locator =
            ActiveMQClient.createServerLocator("vm://0").setCompressLargeMessage(compressed);
        var sending = locator.createSessionFactory().createSession()) {
      ClientMessage message = sending.createMessage(true);
      message.getBodyBuffer().writeBytes(body);
      sending.createProducer(QUEUE).send(message);
    }
  }

  private static byte[] bodyOf(ClientMessage message) {
    return Wire.read(message, SETTINGS, "").envelope().body().encoded();
  }
}
