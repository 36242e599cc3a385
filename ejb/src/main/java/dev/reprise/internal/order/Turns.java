package dev.reprise.internal.order;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.CurrentTransaction;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.StateTable;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.Mode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a message from the keyed queue may be handled now.
 *
 * <p>If this node finished the previous message of the lane, nothing can be missing before this
 * one, and the node knows which of the lane's keys have lines. So a healthy message costs no visit
 * to the store. Otherwise the lane has changed hands, and the node first catches up.
 */
@ApplicationScoped
public class Turns {
  private static final long UNKNOWN = -2;

  /** Too short for another node to take the lane, die with a message prepared, and be recovered. */
  private static final long SORTED_NANOS = TimeUnit.SECONDS.toNanos(3);

  @Inject private Broker broker;
  @Inject private Transactions transactions;
  @Inject private CurrentTransaction transaction;
  @Inject private StateTable states;
  @Inject private Lines lines;

  /** What to do with the message. */
  public enum Admission {
    GO,
    /** Go, and end its turn afterwards. */
    ITS_TURN,
    HELD,
    /** Roll back, and take the lane's next delivery. */
    AGAIN
  }

  private static final class Lane {
    volatile long finished = UNKNOWN;
    volatile long turnedBack = UNKNOWN;
    volatile long turnedBackAt;

    /** Every key that has a line, and perhaps some that no longer do. */
    volatile Set<String> keys = ConcurrentHashMap.newKeySet();
  }

  private static final class AllLanes {
    final List<Lane> lanes = Stream.generate(Lane::new).limit(Lanes.COUNT).toList();
  }

  public Admission admit(Flow flow, Delivery delivery) throws Exception {
    Lane lane = lane(flow, delivery.lane());
    long sequence = delivery.sequence();
    if (sequence != Delivery.NONE) {
      if (sequence != lane.finished + 1 && !catchUp(flow, delivery, lane)) {
        return Admission.AGAIN;
      }
      transaction.whenCommitted(() -> lane.finished = sequence);
    }
    String key = orderedKey(flow, delivery.envelope());
    boolean followsLane =
        sequence != Delivery.NONE && key != null && Lanes.of(key) == delivery.lane();
    if (key == null || (followsLane && !lane.keys.contains(key))) {
      return Admission.GO;
    }
    LineBook book = lines.book(flow);
    Envelope envelope = delivery.envelope();
    // Without the lock where possible, so that it is not held while the listener runs.
    if ((sequence == Delivery.NONE || envelope.trail().counted())
        && transactions
            .outside(() -> book.blocker(key))
            .filter(envelope.id()::equals)
            .isPresent()) {
      return Admission.ITS_TURN;
    }
    return switch (book.arrive(key, envelope, Instant.now())) {
      case ITS_TURN -> Admission.ITS_TURN;
      case HELD -> Admission.HELD;
      case FREE -> {
        lane.keys.remove(key);
        yield Admission.GO;
      }
    };
  }

  /**
   * Once no transaction is in doubt, a rollback makes the broker sort the lane again: a message
   * that recovery gave back may be behind this one in the session's buffer.
   */
  private boolean catchUp(Flow flow, Delivery delivery, Lane lane) throws WorkException {
    long turnedBack = lane.turnedBack;
    lane.turnedBack = UNKNOWN;
    transactions.outside(
        () -> {
          try (BrokerSession session = broker.open()) {
            InDoubt.await(session);
          }
          return states.refresh(flow);
        });
    boolean justSorted = System.nanoTime() - lane.turnedBackAt < SORTED_NANOS;
    if (delivery.sequence() > turnedBack || !justSorted || !flow.gate().isOpen()) {
      lane.turnedBack = delivery.sequence();
      lane.turnedBackAt = System.nanoTime();
      return false;
    }
    Set<String> keys = ConcurrentHashMap.newKeySet();
    keys.addAll(transactions.inNew(() -> lines.book(flow).keys(delivery.lane())));
    lane.keys = keys;
    lane.finished = delivery.sequence() - 1;
    return true;
  }

  /** Holds the message's key, since it is going to a tier or among the dead letters. */
  public void block(Flow flow, Envelope envelope) throws SQLException {
    String key = orderedKey(flow, envelope);
    if (key != null) {
      lane(flow, Lanes.of(key)).keys.add(key);
      lines.book(flow).block(key, envelope.id(), Instant.now());
    }
  }

  /** Ends the message's turn, in its own transaction. */
  public void finish(Flow flow, Envelope envelope) throws SQLException {
    String key = orderedKey(flow, envelope);
    if (key != null && !lines.release(flow, key, envelope.id())) {
      transaction.whenCommitted(() -> lane(flow, Lanes.of(key)).keys.remove(key));
    }
  }

  private static @Nullable String orderedKey(Flow flow, Envelope envelope) {
    return flow.settings().mode() == Mode.ORDERED ? envelope.trail().key() : null;
  }

  private static Lane lane(Flow flow, int number) {
    return flow.part(AllLanes.class, AllLanes::new).lanes.get(number);
  }
}
