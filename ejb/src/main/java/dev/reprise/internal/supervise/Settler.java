package dev.reprise.internal.supervise;

import static java.util.Objects.requireNonNull;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.container.PayaraTransactions;
import dev.reprise.internal.container.PayaraTransactions.Fate;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.text.Text;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;

/**
 * Finishes the transactions that Payara leaves prepared when a database or the broker goes away
 * during a commit. Payara tries a failed commit once more, however long the outage lasts, and takes
 * a failed rollback for done. Their locks and messages would stay held until its next start.
 */
@ApplicationScoped
public class Settler implements Chore {
  private static final Logger LOG = System.getLogger("dev.reprise");
  private static final Duration USUALLY = Duration.ofSeconds(60);
  private static final Duration AFTER_TROUBLE = Duration.ofSeconds(4);

  @Inject private Broker broker;

  /** One sweep serves all the application's flows. */
  private final AtomicReference<Instant> sweptAt = new AtomicReference<>(Instant.now());

  @Override
  public String name() {
    return "settling of prepared transactions";
  }

  @Override
  public Duration run(Flow flow) throws ReflectiveOperationException {
    Instant now = Instant.now();
    Instant last = requireNonNull(sweptAt.get());
    Duration gap = flow.stalls().troubledSince(now.minus(USUALLY)) ? AFTER_TROUBLE : USUALLY;
    if (PayaraTransactions.isPayara()
        && last.plus(gap).isBefore(now)
        && sweptAt.compareAndSet(last, now)) {
      PayaraTransactions payara = new PayaraTransactions();
      payara.forEachDatabase(database -> settle(payara, database));
      try (BrokerSession session = broker.open()) {
        settle(payara, session.xaResource());
      } catch (BrokerException away) {
        LOG.log(Level.DEBUG, "The next sweep will ask the broker again", away);
      }
    }
    return NEXT_TICK;
  }

  private static void settle(PayaraTransactions payara, XAResource resource)
      throws ReflectiveOperationException {
    for (Xid xid : prepared(resource)) {
      Fate fate = payara.fateOf(xid);
      // One that has ended by itself since the first look is no longer listed.
      if (fate != Fate.LEAVE && prepared(resource).stream().anyMatch(it -> isSame(it, xid))) {
        finish(resource, xid, fate);
      }
    }
  }

  private static void finish(XAResource resource, Xid xid, Fate fate) {
    try {
      if (fate == Fate.COMMIT) {
        resource.commit(xid, false);
      } else {
        resource.rollback(xid);
      }
      LOG.log(Level.INFO, "A transaction that Payara had left prepared was settled: " + fate);
    } catch (XAException e) {
      LOG.log(Level.WARNING, "A prepared transaction could not be settled: " + Text.rootCause(e));
    }
  }

  private static List<Xid> prepared(XAResource resource) {
    try {
      Xid[] found = resource.recover(XAResource.TMSTARTRSCAN | XAResource.TMENDRSCAN);
      return found == null ? List.of() : List.of(found);
    } catch (XAException away) {
      return List.of();
    }
  }

  private static boolean isSame(Xid one, Xid other) {
    return Arrays.equals(one.getGlobalTransactionId(), other.getGlobalTransactionId())
        && Arrays.equals(one.getBranchQualifier(), other.getBranchQualifier());
  }
}
