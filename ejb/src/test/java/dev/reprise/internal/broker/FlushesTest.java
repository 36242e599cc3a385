package dev.reprise.internal.broker;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.handler.flush.FlushConsolidationHandler;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnection;
import org.junit.jupiter.api.Test;

class FlushesTest extends OnBroker {
  @Test
  void aConnectionGetsOneHandlerAndTheLastPacketOfAnyBurstStillArrives() throws Exception {
    var acceptor = server.getRemotingService().createAcceptor("tcp", "tcp://127.0.0.1:0");
    acceptor.start();
    try (var locator =
            ActiveMQClient.createServerLocator("tcp://127.0.0.1:" + acceptor.getActualPort());
        var consumer = session.createConsumer(QUEUE)) {
      var remote = (ClientSessionInternal) locator.createSessionFactory().createSession();
      Flushes.consolidate(remote);
      Flushes.consolidate(remote);

      var connection = (NettyConnection) remote.getConnection().getTransportConnection();
      assertThat(connection.getNettyChannel().pipeline().toMap().values())
          .filteredOn(FlushConsolidationHandler.class::isInstance)
          .hasSize(1);
      var producer = remote.createProducer(QUEUE);
      for (int burst : new int[] {1, 255, 256, 257, 1}) {
        for (int number = 0; number < burst; number++) {
          // The client waits for no answer to a message that is not durable.
          producer.send(remote.createMessage(false).putIntProperty("number", number));
        }
        for (int number = 0; number < burst; number++) {
          assertThat(consumer.receive(5000).getIntProperty("number")).isEqualTo(number);
        }
      }
    }
  }
}
