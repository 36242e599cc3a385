package dev.reprise.internal.job;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.audit.AuditTrail;
import dev.reprise.internal.audit.Page;
import dev.reprise.internal.audit.Refusal;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.deadletter.Action;
import dev.reprise.internal.deadletter.Filter;
import dev.reprise.internal.deadletter.LetterId;
import dev.reprise.internal.store.Store;
import dev.reprise.internal.text.Text;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Starts, shows and ends jobs. */
@Dependent
public class Jobs {
  /** One dead letter's outcome. The key is gone once the dead letter is. */
  public record Report(
      LetterId id, @Nullable String key, Outcome outcome, @Nullable String detail) {}

  private final Store store;
  private final Transactions transactions;
  private final AuditTrail audit;

  @Inject
  public Jobs(Store store, Transactions transactions, AuditTrail audit) {
    this.store = store;
    this.transactions = transactions;
    this.audit = audit;
  }

  /** Freezes the oldest {@code count} matches that have the status which the action needs. */
  public Job start(Action action, Filter given, int count, @Nullable Integer rate, Actor actor)
      throws WorkException {
    Filter filter = given.with(action.from());
    String id = UUID.randomUUID().toString();
    return transactions.inNew(
        () -> {
          int total = freeze(id, filter, count);
          if (total == 0) {
            throw new Refusal(Refusal.Kind.WRONG_STATE, "No dead letter matches (" + filter + ").");
          }
          store.update(
              """
              INSERT INTO reprise_job
                (id, flow, action, state, cause, total, rate, user_name, reason, started_at)
              VALUES (?, ?, ?, 'RUNNING', ?, ?, ?, ?, ?, ?)""",
              id,
              filter.flow(),
              action.name(),
              filter.cause(),
              total,
              rate,
              actor.name(),
              actor.reason(),
              Instant.now());
          audit.record(filter.flow(), actor, "bulk-" + action.verb(), id, total + "; " + filter);
          return get(filter.flow(), id);
        });
  }

  private int freeze(String id, Filter filter, int count) throws SQLException {
    Filter.Sql sql = filter.sql();
    return store.update(
        """
        INSERT INTO reprise_job_item (job, place, letter, message_id, copy_number, replays, outcome)
        SELECT '%s', ROW_NUMBER() OVER (ORDER BY dead_at, seq), seq, message_id, copy_number, replays,
          'PENDING'
        FROM (SELECT dead_at, seq, message_id, copy_number, replays FROM reprise_letter l
          WHERE %s ORDER BY %s LIMIT ?) oldest"""
            .formatted(id, sql.condition(), filter.order("ASC")),
        sql.and(count));
  }

  /** Newest first. */
  public List<Job> latest(String flow, int limit) throws SQLException {
    return store.list(
        "SELECT * FROM reprise_job WHERE flow = ? ORDER BY started_at DESC LIMIT ?",
        Job::read,
        flow,
        limit);
  }

  public Job get(String flow, String id) throws SQLException {
    String printable = Text.line(id, 40);
    return store
        .first("SELECT * FROM reprise_job WHERE id = ? AND flow = ?", Job::read, printable, flow)
        .orElseThrow(() -> new Refusal(Refusal.Kind.UNKNOWN, "There is no job " + printable + "."));
  }

  /** A batch that is under way is still completed. */
  public Job cancel(String flow, String id, Actor actor) throws WorkException {
    return transactions.inNew(
        () -> {
          if (!end(get(flow, id), Job.State.CANCELLED, null)) {
            throw new Refusal(Refusal.Kind.WRONG_STATE, "The job " + id + " is not running.");
          }
          audit.record(flow, actor, "cancel-job", id, null);
          return get(flow, id);
        });
  }

  /** Returns false if the job had ended before. */
  boolean end(Job job, Job.State state, @Nullable String detail) throws SQLException {
    return store.update(
            "UPDATE reprise_job SET state = ?, detail = ?, ended_at = ? WHERE id = ? AND state = 'RUNNING'",
            state.name(),
            detail,
            Instant.now(),
            job.id())
        > 0;
  }

  /** In the job's order. */
  public Page<Report> reports(Job job, @Nullable Outcome only, int offset, int limit)
      throws SQLException {
    String where = "WHERE job = ?" + (only == null ? "" : " AND outcome = '" + only.name() + "'");
    return new Page<>(
        only == null ? job.total() : job.outcomes().getOrDefault(only, 0),
        store.list(
            """
            SELECT message_id, copy_number, outcome, detail,
              (SELECT message_key FROM reprise_letter WHERE seq = i.letter)
            FROM reprise_job_item i %s ORDER BY job, place LIMIT ? OFFSET ?"""
                .formatted(where),
            row ->
                new Report(
                    new LetterId(row.getString(1), row.getInt(2)),
                    row.getString(5),
                    Outcome.valueOf(row.getString(3)),
                    row.getString(4)),
            job.id(),
            limit,
            offset));
  }

  /** Deletes one job that ended before the cutoff, if there is one. */
  void forgetOne(String flow, Instant cutoff) throws SQLException {
    for (String id :
        store.list(
            "SELECT id FROM reprise_job WHERE flow = ? AND ended_at < ? LIMIT 1",
            row -> row.getString(1),
            flow,
            cutoff)) {
      store.update("DELETE FROM reprise_job_item WHERE job = ?", id);
      store.update("DELETE FROM reprise_job WHERE id = ?", id);
    }
  }
}
