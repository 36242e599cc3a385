package dev.reprise.internal.flow;

import dev.reprise.internal.message.Failure;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rows that hold flows' shared state. Each change says whether the state allowed it. */
@ApplicationScoped
public class StateTable {
  private static final String SET_HALT =
      "UPDATE reprise_flow SET halt = ?, reason = ?, halted_at = ?, halted_until = ?, probed_at = ?";

  @Inject private Store store;

  /** Reads the state, and puts it in force on this node. */
  public StoredState refresh(Flow flow) throws SQLException {
    // In turn, so that an older reading cannot replace a newer one.
    synchronized (flow.gate()) {
      StoredState state = read(flow);
      flow.gate().state(state);
      return state;
    }
  }

  public StoredState read(Flow flow) throws SQLException {
    Optional<StoredState> found =
        store.first("SELECT * FROM reprise_flow WHERE flow = ?", StateTable::state, flow.name());
    if (found.isEmpty()) {
      store.update("INSERT INTO reprise_flow (flow) VALUES (?)", flow.name());
    }
    return found.orElse(StoredState.RUNNING);
  }

  private static StoredState state(ResultSet row) throws SQLException {
    String kind = row.getString("halt");
    String reason = row.getString("reason");
    Instant since = Instant.ofEpochMilli(row.getLong("halted_at"));
    long until = row.getLong("halted_until");
    String id = row.getString("stop_id");
    return new StoredState(
        kind == null
            ? null
            : new Halt(
                Halt.Kind.valueOf(kind),
                reason,
                since,
                until == 0 ? null : Instant.ofEpochMilli(until)),
        row.getLong("stops"),
        id == null
            ? null
            : new StoredState.Blocker(
                id,
                row.getLong("stop_hop"),
                new Failure(
                    since,
                    row.getString("stop_reason"),
                    row.getString("stop_exception"),
                    row.getString("stop_trace")),
                row.getBoolean("skipped")));
  }

  /** Halts a flow that is running, or that is halted in one of the ways {@code over}. */
  public boolean halt(Flow flow, Halt halt, Set<Halt.Kind> over) throws SQLException {
    return change(
        flow,
        SET_HALT + " WHERE flow = ? AND (halt IS NULL OR " + oneOf(over) + ")",
        halt.kind().name(),
        halt.reason(),
        halt.since(),
        halt.until(),
        halt.since(),
        flow.name());
  }

  /** Moves from one kind of halt to the next. */
  public boolean advance(Flow flow, Halt.Kind from, Halt.Kind to, String reason)
      throws SQLException {
    return change(
        flow,
        "UPDATE reprise_flow SET halt = ?, reason = ? WHERE flow = ? AND halt = ?",
        to.name(),
        reason,
        flow.name(),
        from.name());
  }

  boolean stop(Flow flow, StoredState.Blocker blocker) throws SQLException {
    Failure failure = blocker.failure();
    return change(
        flow,
        "UPDATE reprise_flow SET halt = 'STOPPED', reason = ?, halted_at = ?, halted_until = NULL,"
            + " stops = stops + 1, stop_id = ?, stop_hop = ?, stop_reason = ?, stop_exception = ?,"
            + " stop_trace = ?, skipped = FALSE WHERE flow = ? AND halt IS NULL",
        failure.reason(),
        failure.at(),
        blocker.id(),
        blocker.hop(),
        failure.reason(),
        failure.exception(),
        failure.trace(),
        flow.name());
  }

  boolean resume(Flow flow, Set<Halt.Kind> kinds) throws SQLException {
    return change(
        flow,
        "UPDATE reprise_flow SET halt = NULL, reason = '' WHERE flow = ? AND " + oneOf(kinds),
        flow.name());
  }

  boolean endTimedPause(Flow flow, Instant now) throws SQLException {
    return change(
        flow,
        "UPDATE reprise_flow SET halt = NULL, reason = ''"
            + " WHERE flow = ? AND halt = 'OPERATOR' AND halted_until <= ?",
        flow.name(),
        now);
  }

  boolean skip(Flow flow) throws SQLException {
    return change(
        flow,
        "UPDATE reprise_flow SET halt = NULL, reason = '', skipped = TRUE"
            + " WHERE flow = ? AND halt = 'STOPPED'",
        flow.name());
  }

  /** Clears the failure of a message that no longer stops the flow, since it may quote the body. */
  public void forgetBlocker(Flow flow, long hop) throws SQLException {
    store.update(
        "UPDATE reprise_flow SET stop_id = NULL, stop_reason = '', stop_exception = '',"
            + " stop_trace = '', skipped = FALSE WHERE flow = ? AND stop_hop = ?"
            + " AND (halt IS NULL OR halt <> 'STOPPED')",
        flow.name(),
        hop);
  }

  /** Of all the nodes, only one gets each probe. */
  boolean claimProbe(Flow flow, Instant now, Duration interval) throws SQLException {
    return claim(flow, "probed_at", now, interval);
  }

  public boolean claimHeldAlert(Flow flow, Instant now, Duration interval) throws SQLException {
    return claim(flow, "held_alert_at", now, interval);
  }

  private boolean claim(Flow flow, String column, Instant now, Duration interval)
      throws SQLException {
    String sql = "UPDATE reprise_flow SET %s = ? WHERE flow = ? AND %s <= ?";
    return store.update(sql.formatted(column, column), now, flow.name(), now.minus(interval)) > 0;
  }

  private boolean change(Flow flow, String sql, @Nullable Object... arguments) throws SQLException {
    boolean changed = store.update(sql, arguments) > 0;
    refresh(flow);
    return changed;
  }

  private static String oneOf(Set<Halt.Kind> kinds) {
    return kinds.stream().map(Enum::name).collect(Collectors.joining("', '", "halt IN ('", "')"));
  }
}
