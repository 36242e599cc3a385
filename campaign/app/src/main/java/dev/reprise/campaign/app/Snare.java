package dev.reprise.campaign.app;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;

/** A resource that does no work, and is slow to prepare or to commit. */
final class Snare implements XAResource {
  private static final long HOLD_MILLIS = 3_000;
  private static final long PATIENCE_SECONDS = 5;

  private final boolean afterDecision;
  private final CountDownLatch caught = new CountDownLatch(1);

  Snare(boolean afterDecision) {
    this.afterDecision = afterDecision;
  }

  /** Whether it holds the commit, which recovery must then finish, rather than the prepare. */
  boolean isAfterDecision() {
    return afterDecision;
  }

  boolean awaitCatch() throws InterruptedException {
    return caught.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
  }

  @Override
  public int prepare(Xid xid) {
    if (afterDecision) {
      return XA_OK;
    }
    hold();
    return XA_RDONLY;
  }

  @Override
  public void commit(Xid xid, boolean onePhase) {
    hold();
  }

  private void hold() {
    caught.countDown();
    try {
      Thread.sleep(HOLD_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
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
    return equals(other);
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
