package dev.reprise.internal.container;

import jakarta.annotation.Resource;
import jakarta.ejb.ConcurrencyManagement;
import jakarta.ejb.ConcurrencyManagementType;
import jakarta.ejb.SessionContext;
import jakarta.ejb.Singleton;
import jakarta.ejb.TransactionManagement;
import jakarta.ejb.TransactionManagementType;
import jakarta.transaction.Status;
import jakarta.transaction.UserTransaction;
import java.util.concurrent.Callable;

/**
 * Runs work apart from the caller's transaction, which the container suspends around any call to a
 * bean that manages its own.
 */
@Singleton(name = "RepriseTransactions")
@ConcurrencyManagement(ConcurrencyManagementType.BEAN)
@TransactionManagement(TransactionManagementType.BEAN)
public class Transactions {
  @Resource private SessionContext context;

  /** Commits if the work returns, and rolls back if it throws. */
  public <T> T inNew(Callable<T> work) throws WorkException {
    UserTransaction transaction = context.getUserTransaction();
    try {
      transaction.begin();
      try {
        T result = work.call();
        transaction.commit();
        return result;
      } finally {
        if (transaction.getStatus() != Status.STATUS_NO_TRANSACTION) {
          transaction.rollback();
        }
      }
    } catch (Exception e) {
      throw new WorkException(e);
    }
  }

  /** Runs the work with no transaction. */
  public <T> T outside(Callable<T> work) throws WorkException {
    try {
      return work.call();
    } catch (Exception e) {
      throw new WorkException(e);
    }
  }
}
