package dev.reprise.it.setup;

import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;

/** Halts the JVM when it is asked to {@code prepare}, or to {@code commit}. */
record HaltingResource(String phase) implements XAResource {
  @Override
  public int prepare(Xid xid) {
    haltAt("prepare");
    return XA_OK;
  }

  @Override
  public void commit(Xid xid, boolean onePhase) {
    haltAt("commit");
  }

  private void haltAt(String reached) {
    if (reached.equals(phase)) {
      Runtime.getRuntime().halt(9);
    }
  }

  @Override
  public void start(Xid xid, int flags) {}

  @Override
  public void end(Xid xid, int flags) {}

  @Override
  public void rollback(Xid xid) {}

  @Override
  public void forget(Xid xid) {}

  @Override
  public Xid[] recover(int flag) {
    return new Xid[0];
  }

  @Override
  public boolean isSameRM(XAResource other) {
    return other == this;
  }

  @Override
  public int getTransactionTimeout() {
    return 0;
  }

  @Override
  public boolean setTransactionTimeout(int seconds) {
    return false;
  }
}
