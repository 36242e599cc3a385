package dev.reprise.internal.h2;

import java.sql.SQLException;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.h2.api.ErrorCode;

/**
 * Mends H2's recovery. Its own resource rolls back only the first transaction of each scan while
 * reporting success for all, and its exceptions have no XA error code.
 */
final class RecoverableResource implements XAResource {
  private final XAResource h2;
  private final Runnable beforeTransaction;
  private volatile boolean inTransaction;

  RecoverableResource(XAResource h2, Runnable beforeTransaction) {
    this.h2 = h2;
    this.beforeTransaction = beforeTransaction;
  }

  @Override
  public void start(Xid xid, int flags) throws XAException {
    if (flags == TMNOFLAGS) {
      beforeTransaction.run();
    }
    h2.start(xid, flags);
    inTransaction = true;
  }

  @Override
  public void end(Xid xid, int flags) throws XAException {
    h2.end(xid, flags);
  }

  @Override
  public int prepare(Xid xid) throws XAException {
    try {
      return h2.prepare(xid);
    } catch (XAException e) {
      throw coded(e);
    }
  }

  @Override
  public void commit(Xid xid, boolean onePhase) throws XAException {
    try {
      h2.commit(xid, onePhase);
      inTransaction = false;
    } catch (XAException e) {
      throw coded(e);
    }
  }

  @Override
  public void rollback(Xid xid) throws XAException {
    try {
      if (!inTransaction) {
        // A scan is what makes H2 look the transaction up by its name.
        h2.recover(TMSTARTRSCAN);
      }
      h2.rollback(xid);
      inTransaction = false;
    } catch (XAException e) {
      throw coded(e);
    }
  }

  @Override
  public Xid[] recover(int flag) throws XAException {
    // The first call of a scan lists everything; some servers ask on until they get nothing.
    return (flag & TMSTARTRSCAN) == 0 ? new Xid[0] : h2.recover(flag);
  }

  @Override
  public void forget(Xid xid) throws XAException {
    h2.forget(xid);
  }

  @Override
  public boolean isSameRM(XAResource other) {
    return other == this;
  }

  @Override
  public int getTransactionTimeout() throws XAException {
    return h2.getTransactionTimeout();
  }

  @Override
  public boolean setTransactionTimeout(int seconds) throws XAException {
    return h2.setTransactionTimeout(seconds);
  }

  private static XAException coded(XAException e) {
    if (e.errorCode == 0) {
      boolean unknown =
          e.getCause() instanceof SQLException cause
              && cause.getErrorCode() == ErrorCode.TRANSACTION_NOT_FOUND_1;
      e.errorCode = unknown ? XAException.XAER_NOTA : XAException.XAER_RMFAIL;
    }
    return e;
  }
}
