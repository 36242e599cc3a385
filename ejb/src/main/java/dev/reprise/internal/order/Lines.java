package dev.reprise.internal.order;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.StateTable;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.Durations;
import dev.reprise.internal.settings.Mode;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The held keys of ordered flows, for operators and for whoever settles a dead letter. */
@ApplicationScoped
public class Lines implements Chore {
  private static final Duration LOOK_EVERY = Duration.ofSeconds(5);

  @Inject private Store store;
  @Inject private Broker broker;
  @Inject private StateTable states;
  @Inject private Announcer announcer;

  /**
   * A key with a line.
   *
   * @param since when the blocker got the turn
   * @param held how many messages wait behind it
   */
  public record HeldKey(String key, String blockerId, Instant since, long held) {}

  /** A message in a line. */
  public record HeldMessage(long place, String id, Instant since) {}

  /** All of a flow's lines together. */
  public record Totals(long keys, long messages, Optional<Instant> oldest) {}

  private static final class LastLook {
    volatile Instant at = Instant.EPOCH;
  }

  LineBook book(Flow flow) {
    return new LineBook(store, flow.name());
  }

  /**
   * Lets the key's next message go, if {@code id} was holding it. Call it in the transaction that
   * finishes with that message.
   *
   * @return whether a message was let go
   */
  public boolean release(Flow flow, @Nullable String key, String id) throws SQLException {
    if (key == null || flow.settings().mode() != Mode.ORDERED) {
      return false;
    }
    Optional<Envelope> next = book(flow).endTurn(key, id, Instant.now());
    if (next.isPresent()) {
      try (BrokerSession session = broker.open()) {
        session.sendInLane(
            flow.settings().queues().keyed(), next.get(), Lanes.of(key), Delivery.NONE);
      }
    }
    return next.isPresent();
  }

  /** Held keys, the longest held first. */
  public List<HeldKey> keys(Flow flow, int offset, int most) throws SQLException {
    return select(
        "ORDER BY since, message_key OFFSET ? ROWS FETCH FIRST ? ROWS ONLY",
        flow.name(),
        offset,
        most);
  }

  public Optional<HeldKey> key(Flow flow, String key) throws SQLException {
    return select("AND message_key = ?", flow.name(), key).stream().findFirst();
  }

  private List<HeldKey> select(String rest, Object... arguments) throws SQLException {
    return store.list(
        "SELECT message_key, blocker_id, since, (SELECT COUNT(*) FROM reprise_held h"
            + " WHERE h.flow = l.flow AND h.message_key = l.message_key)"
            + " FROM (SELECT * FROM reprise_line WHERE flow = ? "
            + rest
            + ") l ORDER BY since, message_key",
        row ->
            new HeldKey(
                row.getString(1),
                row.getString(2),
                Instant.ofEpochMilli(row.getLong(3)),
                row.getLong(4)),
        arguments);
  }

  /** The messages behind a key's blocker, in the order in which they will go. */
  public List<HeldMessage> line(Flow flow, String key, int offset, int most) throws SQLException {
    return store.list(
        "SELECT place, id, held_at FROM reprise_held WHERE flow = ? AND message_key = ?"
            + " ORDER BY flow, message_key, place OFFSET ? ROWS FETCH FIRST ? ROWS ONLY",
        row ->
            new HeldMessage(row.getLong(1), row.getString(2), Instant.ofEpochMilli(row.getLong(3))),
        flow.name(),
        key,
        offset,
        most);
  }

  public Totals totals(Flow flow) throws SQLException {
    return store
        .first(
            "SELECT COUNT(*), (SELECT COUNT(*) FROM reprise_held WHERE flow = ?), MIN(since)"
                + " FROM reprise_line WHERE flow = ?",
            row ->
                new Totals(
                    row.getLong(1),
                    row.getLong(2),
                    Optional.of(row.getLong(3)).filter(at -> at > 0).map(Instant::ofEpochMilli)),
            flow.name(),
            flow.name())
        .orElseThrow();
  }

  @Override
  public String name() {
    return "watch on held keys";
  }

  /** Alerts on keys held too long, and again after as long. */
  @Override
  public Duration run(Flow flow) throws SQLException {
    LastLook last = flow.part(LastLook.class, LastLook::new);
    Instant now = Instant.now();
    if (flow.settings().mode() == Mode.ORDERED
        && flow.stalls().isFit()
        && last.at.plus(LOOK_EVERY).isBefore(now)) {
      last.at = now;
      Duration tooLong = flow.settings().alerts().heldTooLong();
      long keys =
          store
              .first(
                  "SELECT COUNT(*) FROM reprise_line WHERE flow = ? AND since < ?",
                  row -> row.getLong(1),
                  flow.name(),
                  now.minus(tooLong))
              .orElse(0L);
      if (keys > 0 && states.claimHeldAlert(flow, now, tooLong)) {
        announcer.alert(
            flow, "held-too-long", "Keys held for over " + Durations.format(tooLong) + ": " + keys);
      }
    }
    return NEXT_TICK;
  }
}
