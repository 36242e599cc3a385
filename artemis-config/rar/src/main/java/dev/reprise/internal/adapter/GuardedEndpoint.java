package dev.reprise.internal.adapter;

import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.resource.ResourceException;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.lang.reflect.Method;
import org.apache.activemq.artemis.api.core.ActiveMQException;

/**
 * Lets a delivery go on only once its session is in the transaction. The adapter acknowledges a
 * message before it calls the bean, and the broker takes that as final if it comes outside one.
 * Payara does not tell the adapter when it could not create the bean or enlist the session.
 */
final class GuardedEndpoint implements MessageEndpoint, MessageListener {
  private final MessageEndpoint container;
  private final Branch branch;
  private final TransactionSynchronizationRegistry transactions;
  private boolean delivering;
  private boolean released;

  GuardedEndpoint(
      MessageEndpoint container, Branch branch, TransactionSynchronizationRegistry transactions) {
    this.container = container;
    this.branch = branch;
    this.transactions = transactions;
  }

  @Override
  public void beforeDelivery(Method method) throws NoSuchMethodException, ResourceException {
    begin();
    branch.expectStart();
    try {
      container.beforeDelivery(method);
    } catch (Throwable e) {
      end();
      throw e;
    }
    if (!branch.hasStarted()) {
      throw turnBack();
    }
  }

  private ResourceException turnBack() throws ResourceException {
    if (transactions.getTransactionStatus() == Status.STATUS_ACTIVE) {
      transactions.setRollbackOnly();
    }
    afterDelivery();
    var refusal =
        new ResourceException(
            "The message goes back: the server could not create its bean or begin its transaction");
    try {
      branch.giveBack();
    } catch (ActiveMQException e) {
      refusal.addSuppressed(e);
    }
    return refusal;
  }

  @Override
  public void onMessage(Message message) {
    ((MessageListener) container).onMessage(message);
  }

  @Override
  public void afterDelivery() throws ResourceException {
    try {
      container.afterDelivery();
    } finally {
      end();
    }
  }

  /**
   * The adapter drops an endpoint as soon as this returns. A delivery under way would then never be
   * ended, and its transaction would stay on a shared thread and spoil each later delivery there.
   * The exception makes the adapter keep the endpoint.
   */
  @Override
  public synchronized void release() {
    released = true;
    if (delivering) {
      throw new IllegalStateException("The endpoint is released when its delivery ends");
    }
    container.release();
  }

  private synchronized void begin() throws ResourceException {
    if (released) {
      throw new ResourceException("The endpoint has been released");
    }
    delivering = true;
  }

  private synchronized void end() {
    if (delivering && released) {
      container.release();
    }
    delivering = false;
  }
}
