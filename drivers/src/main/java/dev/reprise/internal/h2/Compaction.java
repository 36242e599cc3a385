package dev.reprise.internal.h2;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;

/**
 * Frees the space of old commits. H2 does that on the thread that delays its writes, and so not at
 * all when it writes at each commit.
 */
final class Compaction {
  private static final int EVERY = 100;
  private static final int FILL_PERCENT = 60;
  private static final int MOST_BYTES = 2 << 20;

  private final AtomicLong transactions = new AtomicLong();

  static MVStore storeOf(Connection connection) throws SQLException {
    var session = (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
    return session.getDatabase().getStore().getMvStore();
  }

  void beforeTransaction(MVStore store) {
    if (transactions.incrementAndGet() % EVERY == 0) {
      store.compact(FILL_PERCENT, MOST_BYTES);
    }
  }
}
