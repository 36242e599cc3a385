package dev.reprise.campaign.rig;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.transaction.xa.XAResource;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ActiveMQClient;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ServerLocator;

/** A look at the broker, through no relay and none of Reprise's code. */
public final class Queues implements AutoCloseable {
  private final ServerLocator locator;
  private final ClientSession session;

  Queues(int port, User user) throws Exception {
    locator = ActiveMQClient.createServerLocator("tcp://" + Ports.HOST + ":" + port);
    try {
      session =
          locator
              .createSessionFactory()
              .createSession(user.name(), user.password(), true, false, false, false, 0);
      session.start();
    } catch (Exception e) {
      locator.close();
      throw e;
    }
  }

  /** Counts the messages in delivery too. */
  public long depth(String queue) throws Exception {
    return session.queueQuery(SimpleString.of(queue)).getMessageCount();
  }

  public List<String> bodies(String queue) throws Exception {
    var bodies = new ArrayList<String>();
    try (var browser = session.createConsumer(queue, true)) {
      for (ClientMessage next = browser.receiveImmediate();
          next != null;
          next = browser.receiveImmediate()) {
        bodies.add(String.valueOf(next.getBodyBuffer().readNullableSimpleString()));
      }
    }
    return bodies;
  }

  public List<String> prepared() throws Exception {
    return Stream.of(session.recover(XAResource.TMSTARTRSCAN)).map(xid -> "broker " + xid).toList();
  }

  @Override
  public void close() {
    locator.close();
  }
}
