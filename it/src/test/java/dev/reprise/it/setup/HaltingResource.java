package dev.reprise.it.setup;

import java.util.stream.Stream;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;

/**
 * When it is asked to {@code prepare}, or to {@code commit}, it kills the process {@code victim},
 * or with none halts the JVM. It refuses a prepare that it survives.
 */
record HaltingResource(String phase, String victim) implements XAResource {
  @Override
  public int prepare(Xid xid) throws XAException {
    if (phase.equals("prepare")) {
      halt();
      throw new XAException(XAException.XA_RBROLLBACK);
    }
    return XA_OK;
  }

  @Override
  public void commit(Xid xid, boolean onePhase) {
    halt();
  }

  private void halt() {
    if (victim == null) {
      Runtime.getRuntime().halt(9);
    }
    ProcessHandle process = ProcessHandle.of(Long.parseLong(victim)).orElseThrow();
    Stream.concat(Stream.of(process), process.descendants())
        .toList()
        .forEach(ProcessHandle::destroyForcibly);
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
