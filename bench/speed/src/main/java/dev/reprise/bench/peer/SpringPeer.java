package dev.reprise.bench.peer;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.reprise.bench.app.Listener;
import jakarta.jms.ConnectionFactory;
import jakarta.jms.Message;
import jakarta.jms.MessageProducer;
import jakarta.jms.Session;
import java.util.concurrent.locks.LockSupport;
import org.springframework.jms.connection.CachingConnectionFactory;
import org.springframework.jms.listener.DefaultMessageListenerContainer;
import org.springframework.jms.listener.SessionAwareMessageListener;

/** Spring JMS's usual container, with consumers and producers cached. */
final class SpringPeer {
  /** Short, so that a container stops quickly. It is never reached while there is a backlog. */
  static final int RECEIVE_MILLIS = 200;

  private static final int BACK_OFF_SECONDS = 10;

  private SpringPeer() {}

  static AutoCloseable transacted(ConnectionFactory factory, int sessions, Listener listener) {
    return start(factory, sessions, Session.SESSION_TRANSACTED, moving(listener));
  }

  /** A crash between the send to the retry queue and the acknowledgement doubles the message. */
  static AutoCloseable acknowledging(ConnectionFactory factory, int sessions, Listener listener) {
    return start(factory, sessions, Session.CLIENT_ACKNOWLEDGE, moving(listener));
  }

  /** Keeps a group's order by retrying in place. Once it is no longer timed, it does not wait. */
  static AutoCloseable backingOff(ConnectionFactory factory, int sessions, Listener listener) {
    return start(
        factory,
        sessions,
        Session.SESSION_TRANSACTED,
        (message, session) -> {
          try {
            listener.handle(message);
          } catch (Listener.Refusal e) {
            long until = System.nanoTime() + SECONDS.toNanos(BACK_OFF_SECONDS);
            while (!listener.isPastWindow() && until - System.nanoTime() > 0) {
              LockSupport.parkNanos(Math.min(SECONDS.toNanos(1), until - System.nanoTime()));
            }
            listener.handle(message);
          }
        });
  }

  static CachingConnectionFactory caching(ConnectionFactory factory, int sessions) {
    var caching = new CachingConnectionFactory(factory);
    caching.setSessionCacheSize(sessions);
    // The container keeps its own.
    caching.setCacheConsumers(false);
    return caching;
  }

  private static SessionAwareMessageListener<Message> moving(Listener listener) {
    return (message, session) -> {
      try {
        listener.handle(message);
      } catch (Listener.Refusal e) {
        try (MessageProducer producer =
            session.createProducer(session.createQueue(Contenders.RETRY))) {
          producer.send(message);
        }
      }
    };
  }

  private static AutoCloseable start(
      ConnectionFactory factory,
      int sessions,
      int mode,
      SessionAwareMessageListener<Message> listener) {
    CachingConnectionFactory caching = caching(factory, sessions);
    var container = new DefaultMessageListenerContainer();
    container.setConnectionFactory(caching);
    container.setDestinationName(Contenders.MAIN);
    container.setSessionTransacted(mode == Session.SESSION_TRANSACTED);
    container.setSessionAcknowledgeMode(mode);
    container.setCacheLevel(DefaultMessageListenerContainer.CACHE_CONSUMER);
    container.setConcurrentConsumers(sessions);
    container.setReceiveTimeout(RECEIVE_MILLIS);
    container.setMessageListener(listener);
    container.afterPropertiesSet();
    container.start();
    return () -> {
      container.destroy();
      caching.destroy();
    };
  }
}
