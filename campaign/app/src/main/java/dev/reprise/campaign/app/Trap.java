package dev.reprise.campaign.app;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.TransactionManager;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import javax.naming.InitialContext;

/** Holds one transaction between its prepare and its commit, so that a kill can land there. */
@ApplicationScoped
public class Trap {
  private final Map<String, Snare> byFlow = new ConcurrentHashMap<>();

  /** Waits until a transaction of the flow is held, and says whether one is. */
  boolean spring(String flow, boolean decided) throws InterruptedException {
    var snare = new Snare(decided);
    byFlow.put(flow, snare);
    try {
      return snare.awaitCatch();
    } finally {
      byFlow.remove(flow);
    }
  }

  /**
   * Resources prepare and commit in the order in which they joined. So a snare that joins after the
   * database sees everything prepared, and one that joins before it sees it not yet committed.
   */
  void around(String flow, Callable<?> write) throws Exception {
    Snare snare = byFlow.remove(flow);
    if (snare != null && snare.isAfterDecision()) {
      enlist(snare);
    }
    write.call();
    if (snare != null && !snare.isAfterDecision()) {
      enlist(snare);
    }
  }

  @SuppressWarnings("BanJNDI") // The name is in the server's own configuration.
  private static void enlist(Snare snare) throws Exception {
    TransactionManager manager =
        InitialContext.doLookup(System.getProperty("campaign.transactions"));
    manager.getTransaction().enlistResource(snare);
  }
}
