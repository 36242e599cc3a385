package dev.reprise.internal.broker;

import dev.reprise.internal.text.Text;
import jakarta.jms.Message;
import jakarta.jms.MessageListener;
import jakarta.resource.ResourceException;
import jakarta.resource.spi.endpoint.MessageEndpoint;
import jakarta.transaction.Status;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.lang.reflect.Method;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Stands between one of the adapter's sessions and the server. It turns a message back if its
 * transaction could not begin, and slows a session whose deliveries keep failing before they reach
 * Reprise, as they do if the bean cannot be created.
 */
final class DeliveryGuard implements MessageEndpoint, MessageListener {
  private static final int TOLERATED_FAILURES = 2;
  private static final long BACK_OFF_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final MessageEndpoint container;
  private final TransactionSynchronizationRegistry transactions;
  private final Consumer<String> keepsFailing;

  /** A session delivers one message at a time. */
  private int failuresInARow;

  DeliveryGuard(
      MessageEndpoint container,
      TransactionSynchronizationRegistry transactions,
      Consumer<String> keepsFailing) {
    this.container = container;
    this.transactions = transactions;
    this.keepsFailing = keepsFailing;
  }

  @Override
  public void beforeDelivery(Method method) throws NoSuchMethodException, ResourceException {
    if (failuresInARow > TOLERATED_FAILURES) {
      LockSupport.parkNanos(BACK_OFF_NANOS);
    }
    try {
      container.beforeDelivery(method);
      // WildFly marks the transaction for rollback if it could not enlist the session.
      if (transactions.getTransactionStatus() != Status.STATUS_ACTIVE) {
        container.afterDelivery();
        throw new ResourceException("The message goes back: its transaction could not begin");
      }
    } catch (Throwable e) {
      failed(e);
      throw e;
    }
  }

  @Override
  public void onMessage(Message message) {
    try {
      ((MessageListener) container).onMessage(message);
      failuresInARow = 0;
    } catch (Throwable e) {
      failed(e);
      throw e;
    }
  }

  private void failed(Throwable cause) {
    if (++failuresInARow > TOLERATED_FAILURES) {
      keepsFailing.accept(Text.rootCause(cause));
    }
  }

  @Override
  public void afterDelivery() throws ResourceException {
    container.afterDelivery();
  }

  @Override
  public void release() {
    container.release();
  }
}
