package dev.reprise.bench.peer;

import dev.reprise.bench.app.Listener;
import jakarta.jms.Connection;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.JMSException;
import jakarta.jms.Message;
import jakarta.jms.MessageConsumer;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The limit: a loop over the broker's own client, with many messages in each local transaction. */
final class BarePeer implements AutoCloseable {
  private static final int BATCH = 1000;
  private static final int LULL_MILLIS = 10;

  private final List<CompletableFuture<Void>> loops = new ArrayList<>();
  private volatile boolean open = true;

  BarePeer(ConnectionFactory factory, int sessions, Listener listener) {
    for (int i = 0; i < sessions; i++) {
      loops.add(
          CompletableFuture.runAsync(
              () -> consume(factory, listener), loop -> new Thread(loop).start()));
    }
  }

  private void consume(ConnectionFactory factory, Listener listener) {
    try (Connection connection = factory.createConnection()) {
      Session session = connection.createSession(Session.SESSION_TRANSACTED);
      MessageConsumer main = session.createConsumer(session.createQueue(Contenders.MAIN));
      MessageProducer retry = session.createProducer(session.createQueue(Contenders.RETRY));
      connection.start();
      while (open) {
        int taken = 0;
        for (Message next; taken < BATCH && (next = main.receive(LULL_MILLIS)) != null; taken++) {
          try {
            listener.handle(next);
          } catch (Listener.Refusal e) {
            retry.send(next);
          }
        }
        if (taken > 0) {
          session.commit();
        }
      }
    } catch (JMSException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void close() {
    open = false;
    loops.forEach(CompletableFuture::join);
  }
}
