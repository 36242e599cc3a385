package dev.reprise.internal.broker;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import org.apache.activemq.artemis.api.core.ActiveMQNotConnectedException;
import org.apache.activemq.artemis.api.core.Interceptor;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.protocol.core.impl.wireformat.SessionXASetTimeoutMessage;
import org.apache.activemq.artemis.core.transaction.impl.XidImpl;
import org.junit.jupiter.api.Test;

class KnownTimeoutTest extends OnBroker {
  @Test
  void theBrokerHasEachTimeoutAndIsToldOnlyOfChangesAndOnANewConnection() throws Exception {
    List<Integer> sent = new CopyOnWriteArrayList<>();
    Interceptor listening =
        (packet, connection) ->
            !(packet instanceof SessionXASetTimeoutMessage timeout)
                || sent.add(timeout.getTimeoutSeconds());
    try (var locator = ActiveMQClient.createServerLocator("vm://0")) {
      locator.setReconnectAttempts(-1).setRetryInterval(10).addOutgoingInterceptor(listening);
      var xa = (ClientSessionInternal) locator.createSessionFactory().createXASession();
      KnownTimeout.rememberOn(xa);

      for (int seconds : List.of(40, 40, 900, 900, 40)) {
        transactWithin(seconds, xa);
      }
      xa.getConnection().fail(new ActiveMQNotConnectedException());
      transactWithin(40, xa);

      assertThat(sent).containsExactly(40, 900, 40, 40);
    }
  }

  private void transactWithin(int seconds, ClientSessionInternal xa) throws XAException {
    var xid = new XidImpl(new byte[] {1}, 1, new byte[] {1});
    assertThat(xa.setTransactionTimeout(seconds)).isTrue();
    xa.start(xid, XAResource.TMNOFLAGS);
    assertThat(server.getResourceManager().getTransaction(xid))
        .hasFieldOrPropertyWithValue("timeoutSeconds", seconds);
    xa.end(xid, XAResource.TMSUCCESS);
    xa.commit(xid, true);
  }
}
