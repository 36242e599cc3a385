package dev.reprise.internal.broker;

import dev.reprise.internal.container.Names;
import dev.reprise.internal.container.SetupException;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.jms.Message;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.ra.ActiveMQRAConnectionFactory;
import org.apache.activemq.artemis.ra.ActiveMQResourceAdapter;

/** The broker, reached through the server's pool of XA connections. Thread-safe. */
@ApplicationScoped
public class Broker {
  static final String JNDI_NAME = "jms/reprise";

  private static final long SUSPECT_MILLIS = 30_000;

  private final Map<String, Long> suspectUntil = new ConcurrentHashMap<>();
  private final Set<String> unexamined = ConcurrentHashMap.newKeySet();
  private final Emptiness emptiness = new Emptiness();
  private ActiveMQRAConnectionFactory factory;
  private volatile String idPrefix = "";

  @PostConstruct
  void lookUp() {
    Object found =
        Names.find(JNDI_NAME)
            .or(() -> Names.find("java:comp/DefaultJMSConnectionFactory"))
            .orElse(null);
    if (!(found instanceof ActiveMQRAConnectionFactory pooled)) {
      throw new SetupException(
          "Bind a pooled XA connection factory of the Artemis resource adapter as " + JNDI_NAME);
    }
    factory = pooled;
  }

  /** A session that joins the current transaction, if there is one. Close it before that ends. */
  public BrokerSession open() {
    PooledSession pooled = borrow();
    return new BrokerSession(this, pooled.core(), pooled);
  }

  /**
   * A session in the transaction of the delivery that this thread is handling. It is the MDB's own
   * where possible, so that the broker commits in one phase.
   */
  public BrokerSession open(Subscription subscription) {
    ClientSessionInternal own = subscription.deliveringSession();
    return own == null ? open() : new BrokerSession(this, own, null);
  }

  PooledSession borrow() {
    PooledSession pooled = BrokerException.unless(() -> PooledSession.borrow(factory));
    idPrefix = pooled.core().getNodeId().substring(0, 8) + "-";
    return pooled;
  }

  /** The message that the container handed to an MDB. */
  public Delivery delivered(FlowSettings settings, Message message) {
    return Wire.read(Wire.core(message), settings, idPrefix());
  }

  /** Starts each new id, so that ids from two brokers differ. */
  String idPrefix() {
    if (idPrefix.isEmpty()) {
      open().close();
    }
    return idPrefix;
  }

  Emptiness emptiness() {
    return emptiness;
  }

  ActiveMQResourceAdapter adapter() {
    return factory.getResourceAdapter();
  }

  /** Notes that the broker dropped a consumer, as it does on a message that it cannot convert. */
  public void suspect(String queue) {
    suspectUntil.put(queue, System.currentTimeMillis() + SUSPECT_MILLIS);
    unexamined.add(queue);
  }

  /** Whether to leave the queue alone: each try at such a message costs the next one a delivery. */
  public boolean awaitsExamination(String queue) {
    return unexamined.contains(queue);
  }

  /** Notes that the message at the queue's head is sound. */
  public void examined(String queue) {
    unexamined.remove(queue);
  }

  public void acquit(String queue) {
    suspectUntil.remove(queue);
  }

  /** Whether to read the queue without prefetch, so that such a message reaches its head. */
  public boolean suspects(String queue) {
    return suspectUntil.getOrDefault(queue, 0L) > System.currentTimeMillis();
  }
}
