package dev.reprise.internal.job;

import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.deadletter.Action;
import dev.reprise.internal.deadletter.Outlet;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives each running job its next turn.
 *
 * <p>A node takes a turn by moving the job's {@code next_at}, which keeps the order and the rate
 * across nodes. The job's row is never part of a two-phase commit, so a dead node cannot leave it
 * locked.
 */
@Dependent
public class JobRunner {
  /** How long others leave a job to a node that may have died. */
  static final Duration TURN = Duration.ofSeconds(15);

  /** A replay starts with this many, and waits to see whether they fail. */
  static final int TRIAL = 20;

  /** A replay waits while the listener has this many before it, so that it hears of failures. */
  static final int BACKLOG = 3000;

  private static final Duration TRIAL_WAIT = Duration.ofSeconds(2);
  private static final Duration BACKLOG_WAIT = Duration.ofMillis(100);
  private static final Duration IDLE = Duration.ofSeconds(1);
  private static final int BATCH = 500;

  private final Store store;
  private final Transactions transactions;
  private final Jobs jobs;
  private final Batches batches;
  private final Outlet outlet;

  @Inject
  public JobRunner(
      Store store, Transactions transactions, Jobs jobs, Batches batches, Outlet outlet) {
    this.store = store;
    this.transactions = transactions;
    this.jobs = jobs;
    this.batches = batches;
    this.outlet = outlet;
  }

  /** Returns how soon to call again. */
  public Duration run(FlowSettings settings, InstantSource clock)
      throws SQLException, WorkException {
    Instant soonest = clock.instant().plus(IDLE);
    for (String id :
        store.list(
            "SELECT id FROM reprise_job WHERE flow = ? AND state = 'RUNNING' ORDER BY started_at",
            row -> row.getString(1),
            settings.flow())) {
      Instant now = clock.instant();
      if (store.update(
              "UPDATE reprise_job SET next_at = ? WHERE id = ? AND state = 'RUNNING' AND next_at <= ?",
              now.plus(TURN),
              id,
              now)
          > 0) {
        Instant next = turn(settings, jobs.get(settings.flow(), id), now);
        soonest = next.isBefore(soonest) ? next : soonest;
      }
    }
    Instant now = clock.instant();
    return soonest.isBefore(now) ? Duration.ZERO : Duration.between(now, soonest);
  }

  private Instant turn(FlowSettings settings, Job job, Instant now)
      throws SQLException, WorkException {
    Batches.Tally nothing = new Batches.Tally(0, 0, 0);
    boolean replay = job.action() == Action.REPLAY;
    if (replay && outlet.backlog(settings) >= BACKLOG) {
      String why = "Waiting for the listener, which has " + BACKLOG + " or more messages before it";
      return save(job, nothing, job.reached(), now.plus(BACKLOG_WAIT), why);
    }
    Integer rate = job.rate();
    int size = rate == null ? BATCH : Math.min(BATCH, rate);
    boolean trial = replay && job.reached() < TRIAL;
    int last = Math.min(job.total(), Math.min(job.reached() + size, trial ? TRIAL : job.total()));
    Batches.Tally tally = batches.run(settings, job, job.reached() + 1, last);
    Instant next = rate == null ? now : now.plusMillis((1000L * tally.done() + rate - 1) / rate);
    if (trial && last == TRIAL) {
      next = next.plus(TRIAL_WAIT);
    }
    if (last < job.total()) {
      save(job, tally, last, next, null);
      if (tally.errors() >= TRIAL && tally.done() == 0) {
        jobs.end(job, Job.State.HALTED, "The action failed for " + tally.errors() + " in a row");
      }
      return next;
    }
    Optional<Integer> passedOver =
        store.first(
            "SELECT place FROM reprise_job_item WHERE job = ? AND outcome = 'PENDING' ORDER BY job, place LIMIT 1",
            row -> row.getInt(1),
            job.id());
    if (passedOver.isPresent()) {
      String why = "Waiting for dead letters that another transaction has locked";
      return save(job, tally, passedOver.get() - 1, next.plus(IDLE), why);
    }
    transactions.inNew(() -> finish(job));
    return next;
  }

  private Instant save(
      Job job, Batches.Tally tally, int reached, Instant next, @Nullable String detail)
      throws SQLException {
    store.update(
        """
        UPDATE reprise_job SET done = done + ?, skipped = skipped + ?, errors = errors + ?,
          reached = ?, next_at = ?, detail = CASE WHEN state = 'RUNNING' THEN ? ELSE detail END
        WHERE id = ? AND state <> 'FINISHED'""",
        tally.done(),
        tally.skipped(),
        tally.errors(),
        reached,
        next,
        detail,
        job.id());
    return next;
  }

  /** Counts afresh, since a crash can come between a batch and its addition to the job's row. */
  private boolean finish(Job job) throws SQLException {
    boolean finished = jobs.end(job, Job.State.FINISHED, null);
    Batches.Tally all =
        store
            .first(
                """
                SELECT COUNT(*) FILTER (WHERE outcome = 'SKIPPED'),
                  COUNT(*) FILTER (WHERE outcome = 'ERROR')
                FROM reprise_job_item WHERE job = ?""",
                row ->
                    new Batches.Tally(
                        job.total() - row.getInt(1) - row.getInt(2), row.getInt(1), row.getInt(2)),
                job.id())
            .orElseThrow();
    store.update(
        "UPDATE reprise_job SET done = ?, skipped = ?, errors = ? WHERE id = ?",
        all.done(),
        all.skipped(),
        all.errors(),
        job.id());
    return finished;
  }
}
