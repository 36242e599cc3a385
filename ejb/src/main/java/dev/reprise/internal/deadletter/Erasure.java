package dev.reprise.internal.deadletter;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.settings.FlowSettings;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.List;

/** Deletes dead letters and all that is kept about them, for a personal-data request. */
@Dependent
public class Erasure {
  private final Transactions transactions;
  private final LetterSearch search;
  private final Letters letters;
  private final Outlet outlet;
  private final AuditTrail audit;

  @Inject
  public Erasure(
      Transactions transactions,
      LetterSearch search,
      Letters letters,
      Outlet outlet,
      AuditTrail audit) {
    this.transactions = transactions;
    this.search = search;
    this.letters = letters;
    this.outlet = outlet;
    this.audit = audit;
  }

  /** Returns how many there were. Each batch has its own transaction and audit entry. */
  public int erase(FlowSettings settings, Filter filter, Actor actor)
      throws SQLException, WorkException {
    List<Long> matches = search.seqs(filter);
    int erased = 0;
    int start = 0;
    do {
      List<Long> batch = matches.subList(start, Math.min(matches.size(), start + Intake.BATCH));
      erased += transactions.inNew(() -> erase(settings, batch, filter, actor));
      start += batch.size();
    } while (start < matches.size());
    return erased;
  }

  private int erase(FlowSettings settings, List<Long> batch, Filter filter, Actor actor)
      throws Exception {
    List<Letter> locked = letters.lock(batch);
    outlet.release(
        settings, locked.stream().filter(letter -> letter.status() == Status.OPEN).toList());
    letters.delete(settings.flow(), locked);
    String target = filter.id() == null || locked.isEmpty() ? null : locked.get(0).id().toString();
    audit.record(settings.flow(), actor, "erase", target, locked.size() + " erased; " + filter);
    return locked.size();
  }
}
