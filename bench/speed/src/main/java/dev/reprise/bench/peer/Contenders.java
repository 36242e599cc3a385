package dev.reprise.bench.peer;

import dev.reprise.bench.app.Listener;
import dev.reprise.bench.peer.Contender.Entrant;
import dev.reprise.bench.rig.Rig;
import java.util.List;
import org.apache.activemq.artemis.jms.client.ActiveMQConnectionFactory;

/** All who take part. */
public record Contenders(Rig rig) {
  static final String MAIN = "peer.main";
  static final String RETRY = "peer.retry.1h";

  /** Starts a consumer in this JVM, and returns what stops it. */
  private interface Client {
    AutoCloseable start(ActiveMQConnectionFactory factory, int sessions, Listener listener)
        throws Exception;
  }

  public Contender batch() {
    return mdb("Reprise batch", "batch", 15);
  }

  public Contender each() {
    return mdb("Reprise each", "each", 64, 15);
  }

  public Contender ordered() {
    return mdb("Reprise ordered", "ordered", 64, 15);
  }

  /** The ready-made listener of {@code reprise.ear}. */
  public Contender http() {
    Contender.Starter starter =
        (work, orders) -> {
          var listener = new Listener(work, orders);
          rig.endpoint().serve(listener);
          return listener::seen;
        };
    return new Contender("Reprise HTTP", n -> new Entrant("orders", n, starter), List.of(15));
  }

  public Contender plainMdb() {
    return mdb("plain XA MDB", "plain", 64, 15);
  }

  public Contender springTransacted() {
    return client("Spring transacted", SpringPeer::transacted, 128, 256, 512);
  }

  public Contender springAcknowledging() {
    return client("Spring client-ack", SpringPeer::acknowledging, 4, 1, 15);
  }

  /** Its rate grows with its threads, so it has as many as Reprise may. */
  public Contender springBackingOff() {
    return client("Spring blocking back-off", SpringPeer::backingOff, 64);
  }

  public Contender camel() {
    return client("Camel transacted", CamelPeer::toListener, 128, 256, 512);
  }

  public Contender camelToHttp() {
    Client client =
        (factory, sessions, listener) -> {
          rig.endpoint().serve(listener);
          return CamelPeer.toHttp(factory, sessions, rig.endpoint().url());
        };
    return client("Camel to HTTP", client, 64, 15, 256);
  }

  public Contender bare() {
    return client("bare batching client", BarePeer::new, 2, 4);
  }

  private Contender mdb(String name, String flowPrefix, Integer... sessions) {
    Contender.Starter starter =
        (work, orders) -> {
          rig.app().begin(work, orders);
          return rig.app()::seen;
        };
    return new Contender(name, n -> new Entrant(flowPrefix + n, n, starter), List.of(sessions));
  }

  private Contender client(String name, Client client, Integer... sessions) {
    return new Contender(name, n -> new Entrant("peer", n, starter(client, n)), List.of(sessions));
  }

  private Contender.Starter starter(Client client, int sessions) {
    return (work, orders) -> {
      var listener = new Listener(work, orders);
      ActiveMQConnectionFactory factory = rig.queues().newFactory();
      AutoCloseable consumer = client.start(factory, sessions, listener);
      return () -> {
        try (factory) {
          consumer.close();
        }
        return listener.seen();
      };
    };
  }
}
