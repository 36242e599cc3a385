package dev.reprise.internal.adapter;

import java.util.Map;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;
import org.apache.activemq.artemis.api.core.ActiveMQException;
import org.apache.activemq.artemis.api.core.client.ClientSession;
import org.apache.activemq.artemis.service.extensions.xa.ActiveMQXAResourceWrapperImpl;

/**
 * A session's part in each delivery's transaction. It is never suspended, as Payara asks around
 * each call to another EJB: Payara ignores a failure to resume, and the session's further work
 * would then be final. A session that stays in its transaction fails with it.
 */
final class Branch extends ActiveMQXAResourceWrapperImpl {
  private final ClientSession session;
  private volatile boolean started;

  /** Takes the session as the adapter hands it to a container. */
  Branch(XAResource wrapped) {
    super(wrapped, Map.of());
    session = (ClientSession) ((ActiveMQXAResourceWrapperImpl) wrapped).getResource();
  }

  void expectStart() {
    started = false;
  }

  @Override
  public void start(Xid xid, int flags) throws XAException {
    if (flags != TMRESUME) {
      super.start(xid, flags);
      started = true;
    }
  }

  @Override
  public void end(Xid xid, int flags) throws XAException {
    if (flags != TMSUSPEND) {
      super.end(xid, flags);
    }
  }

  boolean hasStarted() {
    return started;
  }

  /** The broker counts the delivery, so its limit ends the tries of a bean that never works. */
  void giveBack() throws ActiveMQException {
    session.rollback(true);
  }
}
