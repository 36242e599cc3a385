package dev.reprise.internal.audit;

import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every action and export. Entries are never changed or deleted. */
@Dependent
public class AuditTrail {
  private final Store store;

  @Inject
  public AuditTrail(Store store) {
    this.store = store;
  }

  /** Joins the caller's transaction, so that the entry stands or falls with the action. */
  public void record(
      String flow, Actor actor, String action, @Nullable String target, @Nullable String detail)
      throws SQLException {
    store.update(
        """
        INSERT INTO reprise_audit (flow, happened_at, user_name, action, target, detail, reason)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        flow,
        Instant.now(),
        actor.name(),
        action,
        target,
        detail,
        actor.reason());
  }

  public Page<AuditEntry> newest(String flow, int offset, int limit) throws SQLException {
    return new Page<>(
        store
            .first("SELECT COUNT(*) FROM reprise_audit WHERE flow = ?", row -> row.getLong(1), flow)
            .orElse(0L),
        store.list(
            "SELECT * FROM reprise_audit WHERE flow = ? ORDER BY flow DESC, id DESC LIMIT ? OFFSET ?",
            AuditTrail::read,
            flow,
            limit,
            offset));
  }

  /** The next entries after the one with that number, oldest first. */
  public List<AuditEntry> after(String flow, long number) throws SQLException {
    return store.list(
        "SELECT * FROM reprise_audit WHERE flow = ? AND id > ? ORDER BY flow, id LIMIT 1000",
        AuditTrail::read,
        flow,
        number);
  }

  private static AuditEntry read(ResultSet row) throws SQLException {
    return new AuditEntry(
        row.getLong("id"),
        Instant.ofEpochMilli(row.getLong("happened_at")),
        new Actor(row.getString("user_name"), row.getString("reason")),
        row.getString("action"),
        row.getString("target"),
        row.getString("detail"));
  }
}
