package dev.reprise.internal.order;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.decision.Verdict;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Halt;
import dev.reprise.internal.flow.Outcomes;
import dev.reprise.internal.flow.StateTable;
import dev.reprise.internal.flow.StoredState;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Mode;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Fixes the order of arrival before parallel sessions see it. One node at a time moves messages
 * from the main queue to the keyed one, giving each a lane and the next number in that lane.
 */
@ApplicationScoped
public class Keyer implements Chore {
  private static final int BATCH = 1000;
  private static final long QUICKEST_MILLIS = 5;
  private static final long SLOWEST_MILLIS = 150;

  @Inject private Store store;
  @Inject private Broker broker;
  @Inject private Transactions transactions;
  @Inject private StateTable states;
  @Inject private Lines lines;
  @Inject private SoleReader reader;
  @Inject private Outcomes outcomes;

  private static final class Pace {
    volatile boolean prepared;
    volatile long waitMillis = SLOWEST_MILLIS;
  }

  /** Makes the flow's lock rows. Call with no transaction. */
  public void prepare(Flow flow) throws SQLException {
    Pace pace = flow.part(Pace.class, Pace::new);
    if (!pace.prepared) {
      lines.book(flow).prepare();
      if (store
          .first("SELECT 1 FROM reprise_keyer WHERE flow = ?", row -> 1, flow.name())
          .isEmpty()) {
        store.update(
            "INSERT INTO reprise_keyer (flow, sequences) VALUES (?, ?)",
            flow.name(),
            new byte[Lanes.COUNT * Long.BYTES]);
      }
      pace.prepared = true;
    }
  }

  /** Keeps every node's keyer out until the current transaction ends. */
  public byte[] lock(Flow flow) throws SQLException {
    return store.lock(
        "SELECT sequences FROM reprise_keyer WHERE flow = ?", row -> row.getBytes(1), flow.name());
  }

  @Override
  public String name() {
    return "keyer";
  }

  @Override
  public boolean vital() {
    return true;
  }

  @Override
  public Duration run(Flow flow) throws WorkException {
    if (!flow.settings().mode().keyed() || isReturning(flow.gate().state())) {
      return NEXT_TICK;
    }
    Pace pace = flow.part(Pace.class, Pace::new);
    int moved = flow.stalls().isFit() && hasWork(flow) ? transactions.inNew(() -> move(flow)) : 0;
    pace.waitMillis =
        moved > 0 ? QUICKEST_MILLIS : Math.min(SLOWEST_MILLIS, pace.waitMillis + QUICKEST_MILLIS);
    return Duration.ofMillis(pace.waitMillis);
  }

  private boolean hasWork(Flow flow) {
    try (BrokerSession session = broker.open()) {
      return !session.seemsEmpty(flow.settings().queues().main());
    }
  }

  private int move(Flow flow) throws Exception {
    FlowSettings settings = flow.settings();
    String main = settings.queues().main();
    ByteBuffer sequences = ByteBuffer.wrap(lock(flow));
    if (isReturning(states.read(flow))) {
      return 0;
    }
    try (BrokerSession session = broker.open()) {
      List<Delivery> taken = reader.take(session, settings, main, BATCH);
      taken.forEach(delivery -> pass(flow, session, delivery.envelope(), sequences));
      if (!taken.isEmpty()) {
        store.update(
            "UPDATE reprise_keyer SET sequences = ? WHERE flow = ?",
            sequences.array(),
            flow.name());
      }
      return taken.size();
    }
  }

  private void pass(Flow flow, BrokerSession session, Envelope envelope, ByteBuffer sequences) {
    FlowSettings settings = flow.settings();
    String key = Keys.of(envelope, settings).orElse(null);
    if (key == null && settings.mode() == Mode.ORDERED) {
      String reason = "An ordered flow needs a key, and none was found at " + settings.key();
      outcomes.send(flow, session, envelope, Verdict.refused(Failure.of(Instant.now(), reason)));
      return;
    }
    // A flow that stops on error is one line.
    int lane = key == null || settings.mode() == Mode.STOP ? 0 : Lanes.of(key);
    long sequence = sequences.getLong(lane * Long.BYTES) + 1;
    sequences.putLong(lane * Long.BYTES, sequence);
    session.sendInLane(
        settings.queues().keyed(), envelope.with(envelope.trail().withKey(key)), lane, sequence);
  }

  private static boolean isReturning(StoredState state) {
    return state.is(Halt.Kind.RETURNING) || state.is(Halt.Kind.HANDED_BACK);
  }
}
