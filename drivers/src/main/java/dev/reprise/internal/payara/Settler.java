package dev.reprise.internal.payara;

import java.io.IOException;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.Arrays;
import java.util.List;
import javax.transaction.xa.XAException;
import javax.transaction.xa.XAResource;
import javax.transaction.xa.Xid;

/** Finishes the branches that this server prepared and is no longer working on. For one thread. */
final class Settler {
  private static final Logger LOG = System.getLogger("dev.reprise");

  private final Coordinators payara;
  private final Decisions decisions;
  private final List<Source> sources;

  Settler(Coordinators payara, Decisions decisions, List<Source> sources) {
    this.payara = payara;
    this.decisions = decisions;
    this.sources = sources;
  }

  /** Commits what must, and rolls back the rest. Every logged decision must have been recorded. */
  void sweep() {
    for (Source source : sources) {
      try {
        if (!settle(source)) {
          source.disconnect();
        }
      } catch (Exception e) {
        LOG.log(Level.DEBUG, "The next sweep will try again", e);
      }
    }
  }

  /** Returns whether all its connections still serve. */
  private boolean settle(Source source) throws Exception {
    boolean sound = true;
    for (XAResource resource : source.resources()) {
      try {
        settle(resource);
      } catch (XAException | RuntimeException e) {
        LOG.log(Level.DEBUG, "The next sweep will connect again", e);
        sound = false;
      }
    }
    return sound;
  }

  private void settle(XAResource resource)
      throws XAException, ReflectiveOperationException, IOException {
    for (Xid xid : prepared(resource)) {
      String id = Coordinators.id(xid);
      // One that has ended by itself since the first look is no longer listed.
      if (payara.began(xid) && !payara.underWay().contains(id) && isPrepared(resource, xid)) {
        // In this order: a transaction is given up before it leaves those under way.
        decisions.record(payara.givenUp());
        finish(resource, xid, decisions.mustCommit(id));
      }
    }
  }

  private static void finish(XAResource resource, Xid xid, boolean commit) {
    String branch =
        "A branch of transaction %s, which Payara had left prepared, "
            .formatted(Coordinators.id(xid));
    String outcome = commit ? "committed" : "rolled back";
    try {
      if (commit) {
        resource.commit(xid, false);
      } else {
        resource.rollback(xid);
      }
      LOG.log(Level.INFO, branch + "was " + outcome);
    } catch (XAException e) {
      LOG.log(Level.WARNING, branch + "could not be " + outcome + " yet: " + e);
    }
  }

  private static boolean isPrepared(XAResource resource, Xid xid) throws XAException {
    return prepared(resource).stream()
        .anyMatch(
            other ->
                Arrays.equals(other.getGlobalTransactionId(), xid.getGlobalTransactionId())
                    && Arrays.equals(other.getBranchQualifier(), xid.getBranchQualifier()));
  }

  private static List<Xid> prepared(XAResource resource) throws XAException {
    Xid[] found = resource.recover(XAResource.TMSTARTRSCAN | XAResource.TMENDRSCAN);
    return found == null ? List.of() : List.of(found);
  }
}
