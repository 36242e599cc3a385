package dev.reprise.drivers;

import dev.reprise.internal.payara.PayaraRecovery;
import java.sql.SQLException;
import javax.sql.XAConnection;
import javax.transaction.xa.XAException;
import javax.transaction.xa.Xid;
import org.jspecify.annotations.Nullable;
import org.postgresql.core.BaseConnection;
import org.postgresql.util.PSQLState;
import org.postgresql.xa.PGXAConnection;
import org.postgresql.xa.PGXADataSource;

/**
 * PostgreSQL's XA datasource, with one correction. If the database shuts down or dies while it
 * finishes a prepared transaction, the stock driver can report that the work is gone. It is still
 * prepared, but WildFly then gives it up for good. This one reports that the database is away, so
 * that recovery tries again.
 */
public final class PostgresDataSource extends PGXADataSource {
  private static final long serialVersionUID = 1L;

  @Override
  public XAConnection getXAConnection(@Nullable String user, @Nullable String password)
      throws SQLException {
    PayaraRecovery.beforeConnecting();
    return new PGXAConnection((BaseConnection) getConnection(user, password)) {
      @Override
      public void commit(Xid xid, boolean onePhase) throws XAException {
        try {
          super.commit(xid, onePhase);
        } catch (XAException e) {
          if (onePhase) {
            throw e;
          }
          PayaraRecovery.commitFailed(xid);
          throw corrected(e);
        }
      }

      @Override
      public void rollback(Xid xid) throws XAException {
        try {
          super.rollback(xid);
        } catch (XAException e) {
          throw corrected(e);
        }
      }
    };
  }

  /** Only "no such transaction" shows that it is no longer prepared. */
  private static XAException corrected(XAException e) {
    if (e.errorCode == XAException.XAER_RMERR
        && e.getCause() instanceof SQLException cause
        && !PSQLState.UNDEFINED_OBJECT.getState().equals(cause.getSQLState())) {
      e.errorCode = XAException.XAER_RMFAIL;
    }
    return e;
  }
}
