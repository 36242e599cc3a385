package dev.reprise.bench.app;

import dev.reprise.internal.container.Names;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSContext;
import jakarta.jms.Message;
import jakarta.jms.Queue;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;

/** What the MDBs do with an order, in their own transaction. */
@ApplicationScoped
public class Desk {
  private final DataSource witness = (DataSource) Names.find("jdbc/witness").orElseThrow();
  private final ConnectionFactory factory =
      (ConnectionFactory) Names.find("jms/reprise").orElseThrow();

  /** The client asks the broker about each new queue object, which would slow the plain MDB. */
  private final Map<String, Queue> queues = new ConcurrentHashMap<>();

  private volatile Listener listener = new Listener(Work.CLEAN, 1);

  void begin(Listener next) {
    listener = next;
  }

  Seen seen() {
    return listener.seen();
  }

  public void handle(Message message) {
    int number = listener.handle(message);
    if (listener.work().database()) {
      try (Connection connection = witness.getConnection();
          PreparedStatement insert = connection.prepareStatement("INSERT INTO done VALUES (?)")) {
        insert.setInt(1, number);
        insert.executeUpdate();
      } catch (SQLException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  /** What an MDB without Reprise has to do itself. */
  public void handleOrMove(Message message, String retryQueue) {
    try {
      handle(message);
    } catch (Listener.Refusal e) {
      try (JMSContext context = factory.createContext()) {
        Queue retry = queues.computeIfAbsent(retryQueue, context::createQueue);
        context.createProducer().send(retry, message);
      }
    }
  }
}
