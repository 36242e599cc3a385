package dev.reprise.internal.deadletter;

import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Sends into a table, so that what is sent commits and rolls back with the store. */
public final class TableOutlet implements Outlet {
  public final Set<String> refusedIds = ConcurrentHashMap.newKeySet();
  public final List<String> releasedKeys = new CopyOnWriteArrayList<>();
  public volatile boolean down;
  public volatile long backlog;

  private final Store store;

  TableOutlet(Store store) throws SQLException {
    this.store = store;
    store.update(
        "CREATE TABLE IF NOT EXISTS sent (n BIGINT GENERATED ALWAYS AS IDENTITY, queue VARCHAR, message BYTEA)");
  }

  public List<Envelope> sent(String queue) throws SQLException {
    return store.list(
        "SELECT message FROM sent WHERE queue = ? ORDER BY n",
        row -> Envelope.decode(row.getBytes(1)),
        queue);
  }

  @Override
  public void send(String queue, List<Envelope> messages) {
    for (Envelope message : messages) {
      if (down || refusedIds.contains(message.id())) {
        throw new BrokerException("Refused " + message.body().text().orElse(""));
      }
      try {
        store.update("INSERT INTO sent (queue, message) VALUES (?, ?)", queue, message.encode());
      } catch (SQLException e) {
        throw new IllegalStateException(e);
      }
    }
  }

  @Override
  public void release(FlowSettings settings, List<Letter> letters) {
    letters.forEach(letter -> releasedKeys.add(letter.key()));
  }

  @Override
  public long backlog(FlowSettings settings) {
    if (down) {
      throw new BrokerException("The broker is down");
    }
    return backlog;
  }
}
