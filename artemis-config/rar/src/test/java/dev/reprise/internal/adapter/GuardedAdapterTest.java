package dev.reprise.internal.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.resource.ResourceException;
import jakarta.resource.spi.BootstrapContext;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.resource.spi.endpoint.MessageEndpointFactory;
import jakarta.resource.spi.work.WorkManager;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import org.apache.activemq.artemis.api.core.ActiveMQNotConnectedException;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.remoting.impl.invm.InVMConnectorFactory;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ActiveMQServers;
import org.apache.activemq.artemis.core.transaction.impl.XidImpl;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQMessage;
import org.apache.activemq.artemis.ra.inflow.ActiveMQActivationSpec;
import org.apache.activemq.artemis.service.extensions.xa.ActiveMQXAResourceWrapperImpl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The real adapter and broker, with a container that records what it is asked. */
class GuardedAdapterTest {
  private static final XidImpl XID = new XidImpl(new byte[] {1}, 1, new byte[] {1});

  private final List<String> calls = new CopyOnWriteArrayList<>();
  private final CompletableFuture<Void> mayReturn = new CompletableFuture<>();
  private final GuardedAdapter adapter = new GuardedAdapter();
  private final ActiveMQActivationSpec spec = new ActiveMQActivationSpec();
  private ActiveMQServer broker;

  @BeforeEach
  void startWithOneMessage() throws Exception {
    var configuration = new ConfigurationImpl();
    configuration.setSecurityEnabled(false).setJMXManagementEnabled(false);
    broker =
        ActiveMQServers.newActiveMQServer(
            configuration.addAcceptorConfiguration("local", "vm://0"), false);
    broker.start();
    try (var factory = new ActiveMQConnectionFactory("vm://0");
        var jms = factory.createContext()) {
      jms.createProducer().send(jms.createQueue("orders"), "order");
    }
    adapter.setConnectorClassName(InVMConnectorFactory.class.getName());
    adapter.setCallTimeout(500L);
    adapter.start(context());
    spec.setResourceAdapter(adapter);
    spec.setUseJNDI(false);
    spec.setDestinationType("jakarta.jms.Queue");
    spec.setDestination("orders");
    spec.setMaxSession(1);
  }

  @AfterEach
  void stop() throws Exception {
    mayReturn.complete(null);
    adapter.stop();
    broker.stop();
  }

  @Test
  void aMessageWhoseSessionWasNotEnlistedComesAgainAndItsDeliveriesAreCounted() throws Exception {
    mayReturn.complete(null);
    activate(2);

    await().until(() -> calls.contains("committed"));
    assertThat(calls).containsExactly("ended", "ended", "delivery 3", "ended", "committed");
    assertThat(broker.locateQueue("orders").getMessagesAcknowledged()).isEqualTo(1);
  }

  @Test
  void aDeliveryThatOutlastsItsActivationIsStillEndedAndThenReleased() throws Exception {
    activate(0);
    await().until(() -> calls.contains("delivery 1"));

    adapter.endpointDeactivation(null, spec);
    mayReturn.complete(null);

    await()
        .untilAsserted(() -> assertThat(calls).containsExactly("delivery 1", "ended", "released"));
    assertThat(broker.locateQueue("orders").getMessagesAcknowledged()).isZero();
  }

  @Test
  void whatASessionSendsAfterLosingItsConnectionWhileSuspendedIsNotFinal() throws Exception {
    try (var locator = ActiveMQClient.createServerLocator("vm://0")) {
      locator.setReconnectAttempts(-1).setRetryInterval(10);
      var session = (ClientSessionInternal) locator.createSessionFactory().createXASession();
      var branch = new Branch(new ActiveMQXAResourceWrapperImpl(session, Map.of()));
      branch.start(XID, XAResource.TMNOFLAGS);
      branch.end(XID, XAResource.TMSUSPEND);

      session.getConnection().fail(new ActiveMQNotConnectedException());
      var unused = catchThrowable(() -> branch.start(XID, XAResource.TMRESUME));
      session.createProducer("orders").send(session.createMessage(true));

      assertThatThrownBy(() -> branch.end(XID, XAResource.TMSUCCESS))
          .isInstanceOf(XAException.class);
      assertThat(broker.locateQueue("orders").getMessagesAdded()).isEqualTo(1);
    }
  }

  private void activate(int unenlisted) throws ResourceException {
    adapter.endpointActivation(
        stub(
            MessageEndpointFactory.class,
            (method, arguments) ->
                switch (method) {
                  case "createEndpoint" -> new Endpoint((XAResource) arguments[0], unenlisted);
                  case "isDeliveryTransacted" -> true;
                  default -> null;
                }),
        spec);
  }

  /** Like Payara, it keeps its failures to itself. */
  private final class Endpoint implements MessageEndpoint, MessageListener {
    private final XAResource session;
    private int unenlisted;

    Endpoint(XAResource session, int unenlisted) {
      this.session = session;
      this.unenlisted = unenlisted;
    }

    @Override
    public void beforeDelivery(Method method) throws ResourceException {
      try {
        if (unenlisted-- <= 0) {
          session.start(XID, XAResource.TMNOFLAGS);
        }
      } catch (XAException e) {
        throw new ResourceException(e);
      }
    }

    @Override
    public void onMessage(Message message) {
      calls.add("delivery " + ((ActiveMQMessage) message).getCoreMessage().getDeliveryCount());
      mayReturn.join();
    }

    @Override
    public void afterDelivery() throws ResourceException {
      calls.add("ended");
      try {
        if (unenlisted < 0) {
          session.end(XID, XAResource.TMSUCCESS);
          session.commit(XID, true);
          calls.add("committed");
        }
      } catch (XAException e) {
        throw new ResourceException(e);
      }
    }

    @Override
    public void release() {
      calls.add("released");
    }
  }

  private static BootstrapContext context() {
    WorkManager threads =
        stub(
            WorkManager.class,
            (method, arguments) -> {
              new Thread((Runnable) arguments[0]).start();
              return null;
            });
    TransactionSynchronizationRegistry none =
        stub(
            TransactionSynchronizationRegistry.class,
            (method, arguments) -> Status.STATUS_NO_TRANSACTION);
    return stub(
        BootstrapContext.class,
        (method, arguments) -> method.equals("getWorkManager") ? threads : none);
  }

  private static <T> T stub(Class<T> type, BiFunction<String, Object[], Object> answers) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) -> answers.apply(method.getName(), arguments)));
  }
}
