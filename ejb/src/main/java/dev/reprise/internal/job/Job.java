package dev.reprise.internal.job;

import dev.reprise.internal.audit.Actor;
import dev.reprise.internal.deadletter.Action;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One action over a selection that was frozen at its start.
 *
 * @param detail why it waits or has halted
 * @param reached the last place in the selection that has had its turn
 * @param rate the most messages a second
 */
public record Job(
    String id,
    Action action,
    State state,
    @Nullable String detail,
    @Nullable String cause,
    int total,
    Map<Outcome, Integer> outcomes,
    int reached,
    @Nullable Integer rate,
    Actor actor,
    Instant startedAt,
    @Nullable Instant endedAt) {
  /** Where a job stands. A halted one has stopped by itself. */
  public enum State {
    RUNNING,
    FINISHED,
    CANCELLED,
    HALTED
  }

  static Job read(ResultSet row) throws SQLException {
    int total = row.getInt("total");
    // The column counts all that were carried out, and can lag behind news of their failing.
    int failedAgain = row.getInt("failed_again");
    Map<Outcome, Integer> outcomes = new EnumMap<>(Outcome.class);
    outcomes.put(Outcome.DONE, Math.max(0, row.getInt("done") - failedAgain));
    outcomes.put(Outcome.FAILED_AGAIN, failedAgain);
    outcomes.put(Outcome.SKIPPED, row.getInt("skipped"));
    outcomes.put(Outcome.ERROR, row.getInt("errors"));
    outcomes.put(Outcome.PENDING, total - outcomes.values().stream().mapToInt(n -> n).sum());
    Long endedAt = row.getObject("ended_at", Long.class);
    return new Job(
        row.getString("id"),
        Action.valueOf(row.getString("action")),
        State.valueOf(row.getString("state")),
        row.getString("detail"),
        row.getString("cause"),
        total,
        outcomes,
        row.getInt("reached"),
        row.getObject("rate", Integer.class),
        new Actor(row.getString("user_name"), row.getString("reason")),
        Instant.ofEpochMilli(row.getLong("started_at")),
        endedAt == null ? null : Instant.ofEpochMilli(endedAt));
  }
}
