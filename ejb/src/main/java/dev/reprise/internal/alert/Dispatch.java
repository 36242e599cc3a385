package dev.reprise.internal.alert;

import dev.reprise.Alert;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.deadletter.Arrivals;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Puts alerts and digests into the outbox, each once however many nodes try. */
@Dependent
public class Dispatch {
  private final Outbox outbox;
  private final Transactions transactions;
  private final Arrivals arrivals;

  @Inject
  public Dispatch(Store store, Transactions transactions, Arrivals arrivals) {
    this.outbox = new Outbox(store);
    this.transactions = transactions;
    this.arrivals = arrivals;
  }

  void file(FlowSettings settings, Notice notice) throws WorkException {
    transactions.inNew(
        () -> {
          outbox.lock(settings.flow());
          // Two nodes' counts of dead letters are two pieces of news, even if they are equal.
          if (notice.alert().kind().equals(Digest.KIND) || !outbox.isEcho(notice)) {
            outbox.add(notice);
          }
          return notice;
        });
  }

  /** Files a digest and returns it, if there is news and the last digest is an interval old. */
  Optional<Alert> digest(FlowSettings settings, Instant now) throws SQLException, WorkException {
    String flow = settings.flow();
    if (!arrivals.hasNews(flow)) {
      return Optional.empty();
    }
    return transactions.inNew(
        () -> {
          boolean due = !outbox.lock(flow).plus(settings.alerts().interval()).isAfter(now);
          List<Arrivals.News> news = due ? arrivals.takeNews(flow) : List.of();
          if (news.isEmpty()) {
            return Optional.empty();
          }
          Alert digest = Digest.of(flow, news);
          for (Notice notice : Notice.of(digest, Channel.of(settings.alerts()), now)) {
            outbox.add(notice);
          }
          outbox.digested(flow, now);
          return Optional.of(digest);
        });
  }
}
