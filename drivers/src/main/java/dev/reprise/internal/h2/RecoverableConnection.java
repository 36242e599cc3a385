package dev.reprise.internal.h2;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.ConnectionEventListener;
import javax.sql.StatementEventListener;
import javax.sql.XAConnection;
import javax.transaction.xa.XAResource;
import org.h2.mvstore.MVStore;

/** H2's connection, handing out a {@link RecoverableResource}. */
final class RecoverableConnection implements XAConnection {
  private final XAConnection h2;
  private final XAResource resource;

  RecoverableConnection(XAConnection h2, Compaction compaction) throws SQLException {
    this.h2 = h2;
    try (Connection connection = h2.getConnection()) {
      MVStore store = Compaction.storeOf(connection);
      resource =
          new RecoverableResource(h2.getXAResource(), () -> compaction.beforeTransaction(store));
    }
  }

  @Override
  public XAResource getXAResource() {
    return resource;
  }

  @Override
  public Connection getConnection() throws SQLException {
    return h2.getConnection();
  }

  @Override
  public void close() throws SQLException {
    h2.close();
  }

  @Override
  public void addConnectionEventListener(ConnectionEventListener listener) {
    h2.addConnectionEventListener(listener);
  }

  @Override
  public void removeConnectionEventListener(ConnectionEventListener listener) {
    h2.removeConnectionEventListener(listener);
  }

  // H2 pools no statements, so there are no such events; its own methods throw.
  @Override
  public void addStatementEventListener(StatementEventListener listener) {}

  @Override
  public void removeStatementEventListener(StatementEventListener listener) {}
}
