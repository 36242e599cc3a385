package dev.reprise.internal.container;

import jakarta.annotation.Resource;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.function.IntConsumer;

/** The transaction on the calling thread. */
@ApplicationScoped
public class CurrentTransaction {
  @Resource private TransactionSynchronizationRegistry registry;

  /** One of the constants of {@link Status}. */
  public int status() {
    return registry.getTransactionStatus();
  }

  /** Sees to it that the transaction does not commit. One that has timed out needs no more. */
  public void rollBack() {
    if (status() == Status.STATUS_ACTIVE) {
      registry.setRollbackOnly();
    }
  }

  /** Calls back with the final status, perhaps from another thread. */
  public void whenDone(IntConsumer callback) {
    registry.registerInterposedSynchronization(
        new Synchronization() {
          @Override
          public void beforeCompletion() {}

          @Override
          public void afterCompletion(int status) {
            callback.accept(status);
          }
        });
  }

  public void whenCommitted(Runnable callback) {
    whenDone(
        status -> {
          if (status == Status.STATUS_COMMITTED) {
            callback.run();
          }
        });
  }
}
