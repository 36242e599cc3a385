package dev.reprise.internal.job;

import static java.util.stream.Collectors.toMap;

import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.deadletter.Letter;
import dev.reprise.internal.deadletter.Letters;
import dev.reprise.internal.deadletter.Outlet;
import dev.reprise.internal.deadletter.Settlement;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import dev.reprise.internal.text.Text;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Works through a stretch of a job's selection. An action and its outcome commit together, under
 * row locks, so no crash and no second node can repeat one.
 */
@Dependent
public class Batches {
  /** What a stretch came to. */
  record Tally(int done, int skipped, int errors) {
    Tally plus(Tally other) {
      return new Tally(done + other.done, skipped + other.skipped, errors + other.errors);
    }
  }

  private record Item(int place, long letter, int replays) {}

  private final Store store;
  private final Transactions transactions;
  private final Letters letters;
  private final Settlement settlement;
  private final Outlet outlet;

  @Inject
  public Batches(
      Store store,
      Transactions transactions,
      Letters letters,
      Settlement settlement,
      Outlet outlet) {
    this.store = store;
    this.transactions = transactions;
    this.letters = letters;
    this.settlement = settlement;
    this.outlet = outlet;
  }

  /** Halves a stretch that fails until the message at fault is alone. Throws in an outage. */
  Tally run(FlowSettings settings, Job job, int first, int last) throws SQLException {
    try {
      return transactions.inNew(() -> attempt(settings, job, first, last));
    } catch (WorkException failure) {
      // An outage is no message's fault: both of these throw in one.
      outlet.backlog(settings);
      store.first("SELECT 1", row -> true);
      if (first < last) {
        int middle = (first + last) >>> 1;
        return run(settings, job, first, middle).plus(run(settings, job, middle + 1, last));
      }
      // The exception's own message could quote the body.
      List<Throwable> causes = Text.causes(failure);
      String type = causes.get(causes.size() - 1).getClass().getName();
      return new Tally(0, 0, mark(job, List.of(first), Outcome.ERROR, Text.line(type, 300)));
    }
  }

  private Tally attempt(FlowSettings settings, Job job, int first, int last) throws SQLException {
    List<Item> items =
        store.list(
            """
            SELECT place, letter, replays FROM reprise_job_item
            WHERE job = ? AND place BETWEEN ? AND ? AND outcome = 'PENDING'
            ORDER BY place FOR UPDATE SKIP LOCKED""",
            row -> new Item(row.getInt(1), row.getLong(2), row.getInt(3)),
            job.id(),
            first,
            last);
    Map<Long, Letter> locked =
        letters.lockFree(items.stream().map(Item::letter).toList()).stream()
            .collect(toMap(Letter::seq, letter -> letter));
    List<Letter> due = new ArrayList<>();
    List<Integer> done = new ArrayList<>();
    List<Integer> skipped = new ArrayList<>();
    for (Item item : items) {
      Letter letter = locked.get(item.letter());
      if (letter == null) {
        // One that is only locked stays pending, for the job's next pass.
        if (letters.find(List.of(item.letter())).isEmpty()) {
          skipped.add(item.place());
        }
      } else if (letter.status() == job.action().from() && letter.replays() == item.replays()) {
        due.add(letter);
        done.add(item.place());
      } else {
        skipped.add(item.place());
      }
    }
    settlement.apply(settings, job.action(), due, job.actor());
    return new Tally(
        mark(job, done, Outcome.DONE, null),
        mark(job, skipped, Outcome.SKIPPED, "Someone else acted on it first"),
        0);
  }

  private int mark(Job job, List<Integer> places, Outcome outcome, @Nullable String detail)
      throws SQLException {
    return places.isEmpty()
        ? 0
        : store.update(
            """
            UPDATE reprise_job_item SET outcome = ?, detail = ?
            WHERE job = ? AND place BETWEEN ? AND ? AND place + 0 = ANY(?) AND outcome = 'PENDING'""",
            outcome.name(),
            detail,
            job.id(),
            places.get(0),
            places.get(places.size() - 1),
            places.toArray(Integer[]::new));
  }
}
