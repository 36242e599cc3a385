package dev.reprise.internal.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.server.ServerConsumer;
import org.apache.activemq.artemis.core.transaction.impl.XidImpl;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InterruptionsTest extends OnBroker {
  private final Xid xid = new XidImpl(new byte[] {1}, 1, new byte[] {1});
  private final Instant began = Instant.now();
  private final Interruptions interruptions = new Interruptions();

  private ClientSessionInternal xa;
  private ClientMessage message;
  private ServerConsumer onBroker;

  @BeforeEach
  void receive() throws Exception {
    xa = (ClientSessionInternal) session.getSessionFactory().createXASession().start();
    interruptions.watch(xa);
    send(1, 4);
    message = xa.createConsumer(QUEUE).receive(10_000);
    onBroker = (ServerConsumer) server.locateQueue(QUEUE).getConsumers().iterator().next();
    xa.start(xid, XAResource.TMNOFLAGS);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCommitThatFailsForADroppedConsumerShowsBeforeTheBrokerTellsOfTheDrop(boolean onePhase)
      throws Exception {
    onBroker.close(true);
    message.individualAcknowledge();
    xa.end(xid, XAResource.TMSUCCESS);

    assertThatThrownBy(
            () -> {
              if (onePhase) {
                xa.commit(xid, true);
              } else {
                xa.prepare(xid);
              }
            })
        .isInstanceOf(XAException.class);

    assertThat(interruptions.refusalSince(began)).isTrue();
    assertThat(interruptions.anySince(began)).isFalse();
  }

  @Test
  void aDropShowsAsSoonAsTheBrokerTellsOfIt() throws Exception {
    onBroker.disconnect();
    xa.end(xid, XAResource.TMSUCCESS);

    assertThat(interruptions.anySince(began)).isTrue();
    assertThat(interruptions.anySince(Instant.now().plusMillis(1))).isFalse();
  }

  @Test
  void aRollbackIsNoInterruption() throws Exception {
    message.individualAcknowledge();
    xa.end(xid, XAResource.TMSUCCESS);
    xa.rollback(xid);

    assertThat(interruptions.refusalSince(began)).isFalse();
    assertThat(interruptions.anySince(began)).isFalse();
  }

  @Test
  void aCommitThatFailsForTheListenersOwnSendIsNoInterruption() throws Exception {
    message.individualAcknowledge();
    for (ClientSessionInternal sender : List.of(session, xa)) {
      sender
          .createProducer(QUEUE)
          .send(sender.createMessage(true).putStringProperty("_AMQ_DUPL_ID", "same"));
      session.commit();
    }
    xa.end(xid, XAResource.TMSUCCESS);

    assertThatThrownBy(() -> xa.commit(xid, true)).isInstanceOf(XAException.class);

    assertThat(interruptions.refusalSince(began)).isFalse();
    assertThat(interruptions.anySince(began)).isFalse();
  }
}
