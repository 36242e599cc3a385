package dev.reprise.internal.job;

import static java.util.stream.Collectors.groupingBy;

import dev.reprise.Alert;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Halts a replay whose messages fail again. It looks at the latest stretch only, so that a good
 * start does not hide a bad end.
 */
@Dependent
public class Brake {
  private static final int STRETCH = 100;
  private static final int FEWEST_FAILURES = 10;
  private static final int ONE_IN = 5;
  private static final int LOOK_UP = 500;

  private record Item(String job, int place) {}

  private final Store store;
  private final Transactions transactions;
  private final Jobs jobs;

  @Inject
  public Brake(Store store, Transactions transactions, Jobs jobs) {
    this.store = store;
    this.transactions = transactions;
    this.jobs = jobs;
  }

  /** Takes note of failed messages, and returns an alert for each job that this halts. */
  public List<Alert> failed(String flow, List<String> messageIds)
      throws SQLException, WorkException {
    if (messageIds.isEmpty() || !hasRecentReplay(flow)) {
      return List.of();
    }
    List<Item> replayed = new ArrayList<>();
    for (int i = 0; i < messageIds.size(); i += LOOK_UP) {
      replayed.addAll(
          replayed(flow, messageIds.subList(i, Math.min(messageIds.size(), i + LOOK_UP))));
    }
    Map<String, List<Item>> byJob = replayed.stream().collect(groupingBy(Item::job));
    List<Alert> alerts = new ArrayList<>();
    for (Map.Entry<String, List<Item>> items : byJob.entrySet()) {
      Job job = jobs.get(flow, items.getKey());
      transactions
          .inNew(() -> weigh(job, items.getValue()))
          .map(why -> new Alert(flow, "job-halted", "The replay " + job.id() + " halted. " + why))
          .ifPresent(alerts::add);
    }
    return alerts;
  }

  private Optional<String> weigh(Job job, List<Item> items) throws SQLException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    items.forEach(item -> rows.add(new Object[] {job.id(), item.place()}));
    int[] marked =
        store.batch(
            "UPDATE reprise_job_item SET outcome = 'FAILED_AGAIN' WHERE job = ? AND place = ? AND outcome = 'DONE'",
            rows);
    store.update(
        "UPDATE reprise_job SET failed_again = failed_again + ? WHERE id = ?",
        Arrays.stream(marked).sum(),
        job.id());
    int last = items.stream().mapToInt(Item::place).max().orElseThrow();
    int stretch = Math.min(STRETCH, last);
    int failures =
        store
            .first(
                """
                SELECT COUNT(*) FROM reprise_job_item
                WHERE job = ? AND place > ? AND place <= ? AND outcome = 'FAILED_AGAIN'""",
                row -> row.getInt(1),
                job.id(),
                last - stretch,
                last)
            .orElse(0);
    String why = failures + " of the last " + stretch + " replayed messages failed again.";
    return failures >= FEWEST_FAILURES
            && failures * ONE_IN >= stretch
            && jobs.end(job, Job.State.HALTED, why)
        ? Optional.of(why)
        : Optional.empty();
  }

  private boolean hasRecentReplay(String flow) throws SQLException {
    return store
        .first(
            """
            SELECT 1 FROM reprise_job
            WHERE flow = ? AND action = 'REPLAY' AND (ended_at IS NULL OR ended_at > ?) LIMIT 1""",
            row -> true,
            flow,
            Instant.now().minus(Duration.ofDays(1)))
        .isPresent();
  }

  /** After a later replay, by hand or by another job, a failure is not this job's. */
  private List<Item> replayed(String flow, List<String> messageIds) throws SQLException {
    return store.list(
        """
        SELECT job, place FROM reprise_job_item i
        WHERE message_id = ANY(?) AND outcome = 'DONE'
          AND (SELECT action FROM reprise_job WHERE id = i.job AND COALESCE(flow, '') = ?) = 'REPLAY'
          AND (SELECT replays FROM reprise_letter WHERE seq = i.letter) = i.replays + 1""",
        row -> new Item(row.getString(1), row.getInt(2)),
        messageIds.toArray(String[]::new),
        flow);
  }
}
