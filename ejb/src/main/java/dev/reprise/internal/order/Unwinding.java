package dev.reprise.internal.order;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Mode;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;

/**
 * Returns keyed and held messages to the main queue, each key's in order. It serves a hand-back,
 * and a flow whose mode no longer uses them.
 */
@ApplicationScoped
public class Unwinding implements Chore {
  private static final int BATCH = 500;
  private static final Duration LOOK_EVERY = Duration.ofSeconds(30);

  @Inject private Store store;
  @Inject private Broker broker;
  @Inject private Transactions transactions;
  @Inject private Keyer keyer;
  @Inject private Lines lines;
  @Inject private SoleReader reader;

  private static final class LastLook {
    volatile Instant at = Instant.EPOCH;
  }

  @Override
  public String name() {
    return "return of held messages";
  }

  @Override
  public Duration run(Flow flow) throws Exception {
    LastLook last = flow.part(LastLook.class, LastLook::new);
    Mode mode = flow.settings().mode();
    if (mode == Mode.ORDERED
        || !flow.stalls().isFit()
        || flow.handedBack()
        || last.at.plus(LOOK_EVERY).isAfter(Instant.now())) {
      return NEXT_TICK;
    }
    if ((!mode.keyed() && returnKeyed(flow)) || returnHeld(flow)) {
      return Duration.ZERO;
    }
    last.at = Instant.now();
    return NEXT_TICK;
  }

  /**
   * Takes one batch off the keyed queue. A message that must wait for others of its key joins its
   * line, and so goes to the main queue after them.
   *
   * @return whether there was anything left to move
   */
  public boolean returnKeyed(Flow flow) throws Exception {
    FlowSettings settings = flow.settings();
    try (BrokerSession session = broker.open()) {
      if (session.isEmpty(settings.queues().keyed())) {
        return false;
      }
    }
    return inTurn(
        flow,
        session -> {
          for (Delivery delivery :
              reader.take(session, settings, settings.queues().keyed(), BATCH)) {
            Envelope envelope = delivery.envelope();
            String key = envelope.trail().key();
            if (key == null
                || !store.exists()
                || lines.book(flow).arrive(key, envelope, Instant.now()) != LineBook.Entry.HELD) {
              session.send(settings.queues().main(), envelope);
            }
          }
        });
  }

  /** The same for held messages. The lines go once they are empty. */
  public boolean returnHeld(Flow flow) throws Exception {
    String name = flow.name();
    if (!store.exists()
        || store
            .first(
                "SELECT 1 FROM reprise_line WHERE flow = ? FETCH FIRST 1 ROW ONLY", row -> 1, name)
            .isEmpty()) {
      return false;
    }
    return inTurn(
        flow,
        session -> {
          List<Long> places =
              store.list(
                  "SELECT place FROM reprise_held WHERE flow = ? ORDER BY flow, message_key, place"
                      + " FETCH FIRST ? ROWS ONLY",
                  row -> row.getLong(1),
                  name,
                  BATCH);
          long bytes = 0;
          for (Iterator<Long> each = places.iterator();
              each.hasNext() && bytes < BrokerSession.BATCH_BYTES; ) {
            long place = each.next();
            byte[] stored =
                store.lock(
                    "SELECT envelope FROM reprise_held WHERE place = ?",
                    row -> row.getBytes(1),
                    place);
            store.update("DELETE FROM reprise_held WHERE place = ?", place);
            session.send(flow.settings().queues().main(), Envelope.decode(stored));
            bytes += stored.length;
          }
          if (places.isEmpty()) {
            store.update("DELETE FROM reprise_line WHERE flow = ?", name);
          }
        });
  }

  private interface Move {
    void with(BrokerSession session) throws SQLException, InterruptedException;
  }

  private boolean inTurn(Flow flow, Move move) throws Exception {
    if (store.exists()) {
      keyer.prepare(flow);
    }
    return transactions.inNew(
        () -> {
          if (store.exists()) {
            keyer.lock(flow);
          }
          try (BrokerSession session = broker.open()) {
            InDoubt.await(session);
            move.with(session);
          }
          return true;
        });
  }
}
