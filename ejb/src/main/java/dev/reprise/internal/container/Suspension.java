package dev.reprise.internal.container;

import jakarta.annotation.PostConstruct;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.transaction.Transaction;
import jakarta.transaction.TransactionManager;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Sets the transaction aside while a listener runs. Going through an EJB for that adds 80 frames to
 * every exception that the listener throws, so it is done only on Payara, which would otherwise
 * still enlist the listener's connections in the suspended transaction.
 */
@ApplicationScoped
public class Suspension {
  @Inject private Transactions transactions;
  private @Nullable TransactionManager wildFly;

  @PostConstruct
  void lookUp() {
    wildFly = (TransactionManager) Names.find("java:jboss/TransactionManager").orElse(null);
  }

  public <T> T around(Callable<T> work) throws Exception {
    if (wildFly == null) {
      return transactions.outside(work);
    }
    Transaction suspended = wildFly.suspend();
    try {
      return work.call();
    } finally {
      wildFly.resume(suspended);
    }
  }
}
