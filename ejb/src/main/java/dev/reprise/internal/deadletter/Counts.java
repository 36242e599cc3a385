package dev.reprise.internal.deadletter;

import dev.reprise.internal.store.Store;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Changes to the running counts of dead letters by status and cause.
 *
 * <p>They are appended, not added to one row: a node that died with that row in a prepared
 * transaction would stop every other node until it came back.
 */
final class Counts {
  private record Group(Status status, String cause) {}

  private record Row(long id, Group group, long change) {}

  private final Map<Group, Long> changes = new HashMap<>();

  void add(Status status, String cause, long change) {
    changes.merge(new Group(status, cause), change, Long::sum);
  }

  /** Call it in the transaction that makes the changes. */
  void save(Store store, String flow) throws SQLException {
    List<@Nullable Object[]> rows = new ArrayList<>();
    changes.forEach(
        (group, change) -> {
          if (change != 0) {
            rows.add(new Object[] {flow, group.status().name(), group.cause(), change});
          }
        });
    store.batch(
        "INSERT INTO reprise_letter_count (flow, status, cause, change) VALUES (?, ?, ?, ?)", rows);
  }

  /** Replaces each group's rows by their sum. Needs a transaction. */
  static void compact(Store store, String flow) throws SQLException {
    List<Long> crowded =
        store.list(
            """
            SELECT id FROM (
              SELECT id, status, cause, COUNT(*) OVER (PARTITION BY status, cause) AS parts
              FROM reprise_letter_count WHERE flow = ?) c
            WHERE parts > 1 ORDER BY status, cause LIMIT 5000""",
            row -> row.getLong(1),
            flow);
    List<Row> rows =
        store.list(
            "SELECT id, status, cause, change FROM reprise_letter_count WHERE id = ANY(?)"
                + " FOR UPDATE SKIP LOCKED",
            row ->
                new Row(
                    row.getLong(1),
                    new Group(Status.valueOf(row.getString(2)), row.getString(3)),
                    row.getLong(4)),
            (Object) crowded.toArray(Long[]::new));
    Counts sums = new Counts();
    List<@Nullable Object[]> ids = new ArrayList<>();
    for (Row row : rows) {
      sums.add(row.group().status(), row.group().cause(), row.change());
      ids.add(new Object[] {row.id()});
    }
    store.batch("DELETE FROM reprise_letter_count WHERE id = ?", ids);
    sums.save(store, flow);
  }
}
