package dev.reprise.internal.order;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.store.Store;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Holds and releases messages. A key has a line from its first failure until its last held message
 * is done. The line names the one message whose turn it is; any other joins the end.
 *
 * <p>Changes must be made in the transaction that moves the message. Each locks the key's lane,
 * which also makes it wait for an earlier change that is still in doubt.
 */
public final class LineBook {
  /** What becomes of a message that has arrived. */
  public enum Entry {
    /** Its key has no line. */
    FREE,
    /** It heads its key's line. */
    ITS_TURN,
    HELD
  }

  private record Held(long place, Envelope envelope) {}

  private final Store store;
  private final String flow;

  public LineBook(Store store, String flow) {
    this.store = store;
    this.flow = flow;
  }

  /** Makes the rows that serve as locks, unless they exist. */
  public void prepare() throws SQLException {
    Set<Integer> present =
        Set.copyOf(
            store.list("SELECT lane FROM reprise_lane WHERE flow = ?", row -> row.getInt(1), flow));
    store.batch(
        "INSERT INTO reprise_lane (flow, lane) VALUES (?, ?)",
        IntStream.range(0, Lanes.COUNT)
            .filter(lane -> !present.contains(lane))
            .mapToObj(lane -> new Object[] {flow, lane})
            .toList());
  }

  /** Lets the message through, or puts it at the end of its key's line. */
  public Entry arrive(String key, Envelope envelope, Instant now) throws SQLException {
    lock(Lanes.of(key));
    Optional<String> blocker = blocker(key);
    if (blocker.isEmpty()) {
      return Entry.FREE;
    }
    if (blocker.get().equals(envelope.id())) {
      return Entry.ITS_TURN;
    }
    store.update(
        "INSERT INTO reprise_held (flow, message_key, id, held_at, envelope) VALUES (?, ?, ?, ?, ?)",
        flow,
        key,
        envelope.id(),
        now,
        envelope.encode());
    return Entry.HELD;
  }

  /** Holds the key for a message that was let through and is not done. */
  public void block(String key, String id, Instant now) throws SQLException {
    lock(Lanes.of(key));
    if (blocker(key).isEmpty()) {
      store.update(
          "INSERT INTO reprise_line (flow, message_key, lane, blocker_id, since) VALUES (?, ?, ?, ?, ?)",
          flow,
          key,
          Lanes.of(key),
          id,
          now);
    }
  }

  /**
   * Ends the turn of {@code id}, if it has the turn.
   *
   * @return the message whose turn it is now, which the caller must send on
   */
  public Optional<Envelope> endTurn(String key, String id, Instant now) throws SQLException {
    lock(Lanes.of(key));
    if (blocker(key).filter(id::equals).isEmpty()) {
      return Optional.empty();
    }
    Optional<Held> next =
        store.first(
            "SELECT place, envelope FROM reprise_held WHERE flow = ? AND message_key = ?"
                + " ORDER BY flow, message_key, place FETCH FIRST 1 ROW ONLY",
            row -> new Held(row.getLong(1), Envelope.decode(row.getBytes(2))),
            flow,
            key);
    if (next.isEmpty()) {
      store.update("DELETE FROM reprise_line WHERE flow = ? AND message_key = ?", flow, key);
      return Optional.empty();
    }
    store.update("DELETE FROM reprise_held WHERE place = ?", next.get().place());
    store.update(
        "UPDATE reprise_line SET blocker_id = ?, since = ? WHERE flow = ? AND message_key = ?",
        next.get().envelope().id(),
        now,
        flow,
        key);
    return Optional.of(next.get().envelope());
  }

  /** The message whose turn it is. Takes no lock. */
  public Optional<String> blocker(String key) throws SQLException {
    return store.first(
        "SELECT blocker_id FROM reprise_line WHERE flow = ? AND message_key = ?",
        row -> row.getString(1),
        flow,
        key);
  }

  /** The keys of a lane that have lines. */
  List<String> keys(int lane) throws SQLException {
    lock(lane);
    return store.list(
        "SELECT message_key FROM reprise_line WHERE flow = ? AND lane = ?",
        row -> row.getString(1),
        flow,
        lane);
  }

  private void lock(int lane) throws SQLException {
    store.lock("SELECT lane FROM reprise_lane WHERE flow = ? AND lane = ?", row -> 0, flow, lane);
  }
}
