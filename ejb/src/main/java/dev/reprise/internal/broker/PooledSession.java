package dev.reprise.internal.broker;

import jakarta.jms.Connection;
import jakarta.jms.JMSException;
import javax.transaction.xa.XAResource;
import org.apache.activemq.artemis.core.client.impl.ClientSessionInternal;
import org.apache.activemq.artemis.ra.ActiveMQRAConnectionFactory;
import org.apache.activemq.artemis.ra.ActiveMQRASession;
import org.apache.activemq.artemis.ra.ActiveMQRAXAResource;
import org.apache.activemq.artemis.service.extensions.xa.ActiveMQXAResourceWrapperImpl;

/** A session on loan from the server's pool, in the current transaction if there is one. */
record PooledSession(Connection connection, ActiveMQRASession session, ClientSessionInternal core)
    implements AutoCloseable {

  static PooledSession borrow(ActiveMQRAConnectionFactory factory) throws Exception {
    Connection connection = factory.createConnection();
    try {
      ActiveMQRASession session = (ActiveMQRASession) connection.createSession();
      // The adapter's wrappers hide the core session, but its XA resource is that session.
      XAResource wrapper = session.getManagedConnection().getXAResource();
      XAResource adapters = ((ActiveMQXAResourceWrapperImpl) wrapper).getResource();
      XAResource core = ((ActiveMQRAXAResource) adapters).getResource();
      return new PooledSession(connection, session, (ClientSessionInternal) core);
    } catch (Exception e) {
      connection.close();
      throw e;
    }
  }

  /** In a transaction marked for rollback, the adapter objects only to a session outside it. */
  boolean isInMarkedTransaction() {
    try {
      session.checkState();
      return session.getTransacted();
    } catch (JMSException outside) {
      return false;
    }
  }

  @Override
  public void close() throws JMSException {
    connection.close();
  }
}
