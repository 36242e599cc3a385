package dev.reprise.internal.deadletter;

import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;

/** Keeps the store small. An open dead letter is never deleted, however old. */
@Dependent
public class Retention {
  private final Store store;
  private final Transactions transactions;
  private final Letters letters;
  private final Arrivals arrivals;

  @Inject
  public Retention(Store store, Transactions transactions, Letters letters, Arrivals arrivals) {
    this.store = store;
    this.transactions = transactions;
    this.letters = letters;
    this.arrivals = arrivals;
  }

  /** Does one batch, and returns whether there may be more. */
  public boolean sweep(FlowSettings settings, Instant now) throws WorkException {
    String flow = settings.flow();
    Instant cutoff = now.minus(settings.retention());
    return transactions.inNew(
        () -> {
          boolean more = false;
          for (Status settled : EnumSet.complementOf(EnumSet.of(Status.OPEN))) {
            List<Letter> old =
                store.list(
                    """
                    SELECT * FROM reprise_letter
                    WHERE flow = ? AND status = ? AND dead_at < ? AND changed_at < ?
                    LIMIT ? FOR UPDATE SKIP LOCKED""",
                    Letter::read,
                    flow,
                    settled.name(),
                    cutoff,
                    cutoff,
                    Intake.BATCH);
            if (!old.isEmpty()) {
              letters.delete(flow, old);
            }
            more |= old.size() == Intake.BATCH;
          }
          arrivals.forgetOld(flow, now);
          Counts.compact(store, flow);
          return more;
        });
  }
}
