package dev.reprise.internal.broker;

import dev.reprise.internal.settings.FlowSettings;
import java.nio.file.Path;
import java.util.Map;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.QueueConfiguration;
import org.apache.activemq.artemis.api.core.RoutingType;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ServerLocator;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.core.config.impl.ConfigurationImpl;
import org.apache.activemq.artemis.core.server.ActiveMQServer;
import org.apache.activemq.artemis.core.server.ActiveMQServers;
import org.apache.activemq.artemis.core.server.JournalType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A broker in the test's JVM, for states that only its insides can bring about at will. */
abstract class OnBroker {
  static final String QUEUE = "orders.main";
  static final FlowSettings SETTINGS = FlowSettings.of("orders", Map.of());

  ActiveMQServer server;

  /** Transacted and started. */
  ClientSessionInternal session;

  private ServerLocator locator;
  private ClientSession sending;

  @BeforeEach
  void startBroker(@TempDir Path home) throws Exception {
    var configuration = new ConfigurationImpl();
    configuration.setBrokerInstance(home.toFile());
    configuration
        .setSecurityEnabled(false)
        .setJMXManagementEnabled(false)
        .setMaxDiskUsage(-1)
        .setJournalType(JournalType.NIO)
        .setJournalFileSize(1 << 20)
        .addAcceptorConfiguration("local", "vm://0")
        .addQueueConfiguration(QueueConfiguration.of(QUEUE).setRoutingType(RoutingType.ANYCAST));
    server = ActiveMQServers.newActiveMQServer(configuration);
    server.start();
    locator = ActiveMQClient.createServerLocator("vm://0");
    var factory = locator.createSessionFactory();
    sending = factory.createTransactedSession();
    session = (ClientSessionInternal) factory.createTransactedSession().start();
  }

  @AfterEach
  void stopBroker() throws Exception {
    locator.close();
    server.stop();
  }

  void send(int number, int priority) throws ActiveMQException {
    try (ClientProducer producer = sending.createProducer(QUEUE)) {
      ClientMessage message = sending.createMessage(true);
      message.setPriority((byte) priority).putIntProperty("number", number);
      producer.send(message);
      sending.commit();
    }
  }
}
