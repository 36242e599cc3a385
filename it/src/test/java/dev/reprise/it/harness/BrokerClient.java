package dev.reprise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.Stomp;
import dev.reprise.internal.launch.User;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.jms.management.JMSManagementHelper;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;
import org.apache.activemq.artemis.jms.client.ActiveMQSession;
import org.apache.qpid.protonj2.client.Client;
import org.apache.qpid.protonj2.client.ConnectionOptions;

/**
 * The broker as a user with all rights sees it. Each call connects anew, so restarts do no harm.
 */
public final class BrokerClient implements AutoCloseable {
  private final int port;
  private final User user;
  private final ActiveMQConnectionFactory factory;

  /** Work in an auto-acknowledging session of a started connection. */
  public interface Work<T> {
    T in(Session session) throws JMSException;
  }

  public BrokerClient(int port, User user) {
    this.port = port;
    this.user = user;
    factory =
        new ActiveMQConnectionFactory(
            "tcp://" + Ports.HOST + ":" + port + "?useTopologyForLoadBalancing=false",
            user.name(),
            user.password());
  }

  public int port() {
    return port;
  }

  public User user() {
    return user;
  }

  public ConnectionFactory factory() {
    return factory;
  }

  public <T> T call(Work<T> work) {
    return Unchecked.get(
        () -> {
          try (Connection connection = factory.createConnection()) {
            connection.start();
            return work.in(connection.createSession());
          }
        });
  }

  /** Sends persistent text messages over the core protocol. */
  public void send(String queue, String... bodies) {
    try (var context = factory.createContext(Session.SESSION_TRANSACTED)) {
      var destination = context.createQueue(queue);
      for (String body : bodies) {
        context.createProducer().send(destination, body);
      }
      context.commit();
    }
  }

  /** Sends the message that {@code message} makes. */
  public void send(String queue, Work<Message> message) {
    call(
        session -> {
          session.createProducer(session.createQueue(queue)).send(message.in(session));
          return null;
        });
  }

  /** See {@link Stomp#send(String, byte[], Map)}. */
  public void stomp(String queue, byte[] body, Map<String, String> headers) {
    Unchecked.run(
        () -> {
          try (var stomp = new Stomp(port, user)) {
            stomp.send(queue, body, headers);
          }
        });
  }

  public void stomp(String queue, String body) {
    stomp(queue, body.getBytes(UTF_8), Map.of());
  }

  public void amqp(String queue, org.apache.qpid.protonj2.client.Message<?> message) {
    var options = new ConnectionOptions().user(user.name()).password(user.password());
    Unchecked.run(
        () -> {
          try (Client client = Client.create();
              var connection = client.connect(Ports.HOST, port, options)) {
            connection.openSender(queue).send(message).awaitAccepted(30, TimeUnit.SECONDS);
          }
        });
  }

  /** Counts those in delivery and those paged too. */
  public long depth(String queue) {
    return query(queue).getMessageCount();
  }

  public int consumers(String queue) {
    return query(queue).getConsumerCount();
  }

  public boolean exists(String queue) {
    return query(queue).isExists();
  }

  /** The waiting messages, with their bodies read. */
  public List<Message> browse(String queue) {
    return call(
        session -> {
          var messages = new ArrayList<Message>();
          var browser = session.createBrowser(session.createQueue(queue));
          for (var each = browser.getEnumeration(); each.hasMoreElements(); ) {
            messages.add((Message) each.nextElement());
          }
          return messages;
        });
  }

  public void purge(String queue) {
    manage("queue." + queue, "removeAllMessages");
  }

  /** Calls an operation of a resource such as {@code broker} or {@code queue.orders.main}. */
  public Object manage(String resource, String operation, Object... parameters) {
    return call(
        session -> {
          var replies = session.createTemporaryQueue();
          Message request = session.createMessage();
          JMSManagementHelper.putOperationInvocation(request, resource, operation, parameters);
          request.setJMSReplyTo(replies);
          session.createProducer(session.createQueue("activemq.management")).send(request);
          Message reply = session.createConsumer(replies).receive(30_000);
          Object result = Unchecked.get(() -> JMSManagementHelper.getResult(reply));
          if (!JMSManagementHelper.hasOperationSucceeded(reply)) {
            throw new IllegalStateException(operation + " failed: " + result);
          }
          return result;
        });
  }

  private ClientSession.QueueQuery query(String queue) {
    return call(
        session ->
            Unchecked.get(
                () ->
                    ((ActiveMQSession) session)
                        .getCoreSession()
                        .queueQuery(SimpleString.of(queue))));
  }

  @Override
  public void close() {
    factory.close();
  }
}
