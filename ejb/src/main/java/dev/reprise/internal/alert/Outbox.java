package dev.reprise.internal.alert;

import dev.reprise.Alert;
import dev.reprise.internal.store.Store;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Alerts in the store, where any node can deliver them. One instance stands for one node. */
final class Outbox {
  /** Longer than a delivery can take, and how long a dead node's alert waits for another. */
  private static final Duration CLAIM = Duration.ofSeconds(45);

  /** Nodes notice the same trouble within this time of each other. */
  private static final Duration ECHO = Duration.ofSeconds(30);

  private static final Duration REMEMBERED = Duration.ofDays(1);

  private final Store store;
  private final String node = UUID.randomUUID().toString();

  Outbox(Store store) {
    this.store = store;
  }

  /** Locks out other nodes until the transaction ends, and returns the last digest's time. */
  Instant lock(String flow) throws SQLException {
    store.update(
        """
        INSERT INTO reprise_announcer (flow, digest_at) SELECT CAST(? AS VARCHAR), 0
        WHERE NOT EXISTS (SELECT 1 FROM reprise_announcer WHERE flow = ?)""",
        flow,
        flow);
    return store.lock(
        "SELECT digest_at FROM reprise_announcer WHERE flow = ?",
        row -> Instant.ofEpochMilli(row.getLong(1)),
        flow);
  }

  void digested(String flow, Instant at) throws SQLException {
    store.update("UPDATE reprise_announcer SET digest_at = ? WHERE flow = ?", at, flow);
  }

  /** Whether another node has raised the same alert at about that time. */
  boolean isEcho(Notice notice) throws SQLException {
    return store
        .first(
            """
            SELECT node FROM reprise_alert
            WHERE flow = ? AND kind = ? AND words = ? AND channel = ? AND raised_at BETWEEN ? AND ?
            ORDER BY raised_at DESC LIMIT 1""",
            row -> !row.getString(1).equals(node),
            notice.alert().flow(),
            notice.alert().kind(),
            notice.alert().text(),
            notice.channel().name(),
            notice.raisedAt().minus(ECHO),
            notice.raisedAt().plus(ECHO))
        .orElse(false);
  }

  /** Does nothing if it is there, as after a commit whose answer was lost. */
  void add(Notice notice) throws SQLException {
    String channel = notice.channel().name();
    String known = "SELECT 1 FROM reprise_alert WHERE id = ? AND channel = ?";
    if (store.first(known, row -> true, notice.id(), channel).isEmpty()) {
      store.update(
          """
          INSERT INTO reprise_alert (id, channel, flow, kind, words, node, raised_at, tries, next_at)
          VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)""",
          notice.id(),
          channel,
          notice.alert().flow(),
          notice.alert().kind(),
          notice.alert().text(),
          node,
          notice.raisedAt());
    }
  }

  /** The oldest alert that is due on this channel, if this node gets to deliver it. */
  List<Notice> claim(String flow, Channel channel, Instant now) throws SQLException {
    List<Notice> due =
        store.list(
            """
            SELECT id, kind, words, raised_at, tries FROM reprise_alert
            WHERE flow = ? AND next_at <= ? AND channel = ? ORDER BY raised_at LIMIT 1""",
            row ->
                new Notice(
                    row.getString(1),
                    channel,
                    new Alert(flow, row.getString(2), row.getString(3)),
                    Instant.ofEpochMilli(row.getLong(4)),
                    row.getInt(5)),
            flow,
            now,
            channel.name());
    return due.isEmpty()
            || store.update(
                    """
                    UPDATE reprise_alert SET next_at = ?, tries = tries + 1
                    WHERE id = ? AND channel = ? AND next_at <= ?""",
                    now.plus(CLAIM),
                    due.get(0).id(),
                    channel.name(),
                    now)
                == 0
        ? List.of()
        : due;
  }

  void delivered(Notice notice) throws SQLException {
    store.update(
        "UPDATE reprise_alert SET next_at = NULL WHERE id = ? AND channel = ?",
        notice.id(),
        notice.channel().name());
    store.update(
        "DELETE FROM reprise_alert WHERE flow = ? AND next_at IS NULL AND raised_at < ?",
        notice.alert().flow(),
        notice.raisedAt().minus(REMEMBERED));
  }

  void failed(Notice notice, Instant now) throws SQLException {
    store.update(
        "UPDATE reprise_alert SET next_at = ? WHERE id = ? AND channel = ?",
        now.plus(notice.backOff()),
        notice.id(),
        notice.channel().name());
  }
}
