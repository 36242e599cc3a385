package dev.reprise.internal.broker;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.FlowSettings;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.SimpleString;
import org.apache.activemq.artemis.api.core.client.ClientConsumer;
import org.apache.activemq.artemis.api.core.client.ClientMessage;
import org.apache.activemq.artemis.api.core.client.ClientProducer;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.api.core.client.ClientSession.QueueQuery;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.jspecify.annotations.Nullable;

/**
 * Moves messages, as part of the transaction in which it was opened. For one thread. Every method
 * throws {@link BrokerException} if the broker fails it.
 */
public final class BrokerSession implements AutoCloseable {
  /** A batch ends with the message that takes it past this many bytes. */
  public static final int BATCH_BYTES = 8 << 20;

  private static final int TAKE_WINDOW = 256 << 10;
  private static final int BROWSE_WINDOW = 32 << 10;

  private final Broker broker;
  private final ClientSessionInternal core;
  private final @Nullable PooledSession pooled;
  private final Map<String, ClientProducer> producers = new HashMap<>();

  /** With no {@code pooled} session, {@code core} is an MDB's: it is started, and stays open. */
  BrokerSession(Broker broker, ClientSessionInternal core, @Nullable PooledSession pooled) {
    this.broker = broker;
    this.core = core;
    this.pooled = pooled;
  }

  public void send(String queue, Envelope envelope) {
    send(queue, Wire.write(core, envelope));
  }

  /** Sends to a queue that must stay first-in first-out whatever the priorities. */
  public void sendInTurn(String queue, Envelope envelope) {
    send(queue, Wire.inTurn(Wire.write(core, envelope)));
  }

  public void sendInLane(String queue, Envelope envelope, int lane, long sequence) {
    send(queue, Wire.inLane(Wire.write(core, envelope), lane, sequence));
  }

  private void send(String queue, ClientMessage message) {
    BrokerException.unless(
        () -> {
          ClientProducer producer = producers.get(queue);
          if (producer == null) {
            // The broker drops a message for a missing queue without a word.
            if (!exists(queue)) {
              throw new BrokerException("The queue " + queue + " does not exist");
            }
            Flushes.consolidate(core);
            producer = core.createProducer(queue);
            producers.put(queue, producer);
          }
          producer.send(message);
          return message;
        });
  }

  /** Takes up to {@code most} messages off the head of a queue, without waiting for any. */
  public List<Delivery> take(FlowSettings settings, String queue, int most) {
    return takeWhile(settings, queue, most, delivery -> true);
  }

  /** The same, but it leaves the first message that is not wanted, and all behind it. */
  public List<Delivery> takeWhile(
      FlowSettings settings, String queue, int most, Predicate<Delivery> wanted) {
    if (broker.awaitsExamination(queue)) {
      return List.of();
    }
    boolean careful = broker.suspects(queue);
    List<Delivery> taken = new ArrayList<>();
    try (Intake intake = intake(settings, queue, careful ? 0 : TAKE_WINDOW)) {
      long bytes = 0;
      while (taken.size() < (careful ? 1 : most) && bytes < BATCH_BYTES) {
        Delivery next = intake.next();
        if (next == null || !wanted.test(next)) {
          break;
        }
        intake.accept();
        taken.add(next);
        bytes += next.size();
      }
      intake.awaitLastWord();
      intake.acknowledge();
    }
    return taken;
  }

  /**
   * Opens a consumer for the rest of a batch: the messages that the bean selects, that have no
   * group and that have the priority of the first, so that one word acknowledges them all.
   *
   * @param window how many bytes to prefetch
   * @param ahead whether the broker should offer it each message before it asks other consumers
   */
  public Intake batch(
      FlowSettings settings, Subscription subscription, Delivery first, int window, boolean ahead) {
    String queue = settings.queues().main();
    String filter = ListenerView.batchFilter(subscription, first.envelope().header().priority());
    ClientConsumer consumer = consumer(queue, filter, ahead ? 1 : 0, window, false);
    return new Intake(broker, core, settings, queue, consumer, true);
  }

  private Intake intake(FlowSettings settings, String queue, int window) {
    return new Intake(broker, core, settings, queue, consumer(queue, window, false), false);
  }

  /** Shows the waiting messages to {@code visitor}, head first, for as long as it returns true. */
  public void browse(FlowSettings settings, String queue, Predicate<Delivery> visitor) {
    try (Intake intake =
        new Intake(broker, core, settings, queue, consumer(queue, BROWSE_WINDOW, true), false)) {
      Delivery next;
      do {
        next = intake.next();
      } while (next != null && visitor.test(next));
    }
  }

  /** Opens a consumer that asks for no message, for others to see. Returns what closes it. */
  public Runnable showPresence(String queue) {
    ClientConsumer consumer = consumer(queue, 0, false);
    return () -> {
      try {
        consumer.close();
      } catch (ActiveMQException e) {
        System.getLogger("dev.reprise").log(Level.DEBUG, "It went with its connection", e);
      }
    };
  }

  ClientConsumer consumer(String queue, int window, boolean browse) {
    return consumer(queue, null, 0, window, browse);
  }

  private ClientConsumer consumer(
      String queue, @Nullable String filter, int priority, int window, boolean browse) {
    return BrokerException.unless(
        () -> {
          if (pooled != null) {
            pooled.connection().start();
          }
          return core.createConsumer(
              SimpleString.of(queue), SimpleString.of(filter), priority, window, -1, browse);
        });
  }

  /** The broker's count, those in delivery included. It can be too low: see {@link Emptiness}. */
  public long depth(String queue) {
    return Math.max(0, describe(queue).map(QueueQuery::getMessageCount).orElse(0L));
  }

  public boolean isEmpty(String queue) {
    return BrokerException.unless(() -> broker.emptiness().isEmpty(core, queue));
  }

  /** Cheaper, for polling. It can be wrong for a few seconds. */
  public boolean seemsEmpty(String queue) {
    return BrokerException.unless(() -> broker.emptiness().seemsEmpty(core, queue));
  }

  public boolean exists(String queue) {
    return describe(queue).isPresent();
  }

  /** Whether a message could be received now: one that is scheduled for later does not count. */
  public boolean hasReady(FlowSettings settings, String queue) {
    try (Intake intake = intake(settings, queue, 0)) {
      return intake.next() != null;
    }
  }

  public int consumers(String queue) {
    return describe(queue).map(QueueQuery::getConsumerCount).orElse(0);
  }

  Optional<QueueQuery> describe(String queue) {
    return Optional.of(BrokerException.unless(() -> core.queueQuery(SimpleString.of(queue))))
        .filter(QueueQuery::isExists);
  }

  /** The queues whose names are {@code prefix}, which ends in a dot, and one more word. */
  public List<String> queuesUnder(String prefix) {
    return BrokerException.unless(() -> core.addressQuery(SimpleString.of(prefix + "*")))
        .getQueueNames()
        .stream()
        .map(SimpleString::toString)
        .filter(name -> name.startsWith(prefix))
        .toList();
  }

  /** The transactions that are prepared on the broker, but neither committed nor rolled back. */
  public Set<Xid> prepared() {
    return new HashSet<>(
        List.of(BrokerException.unless(() -> core.recover(XAResource.TMSTARTRSCAN))));
  }

  ClientSession core() {
    return core;
  }

  @Override
  public void close() {
    BrokerException.unless(
        () -> {
          try (pooled) {
            for (ClientProducer producer : producers.values()) {
              producer.close();
            }
          }
          return this;
        });
  }
}
