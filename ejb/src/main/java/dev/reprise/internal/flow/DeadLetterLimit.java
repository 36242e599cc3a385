package dev.reprise.internal.flow;

import dev.reprise.internal.settings.Brakes;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Pauses a flow that makes too many dead letters. A node counts its own at once, and those of the
 * other nodes as it hears of them.
 */
@ApplicationScoped
public class DeadLetterLimit {
  @Inject private Store store;

  private static final class Tally {
    final AtomicInteger unshared = new AtomicInteger();
    volatile long shared;
  }

  /** Counts one dead letter. Touches no store. */
  public void count(Flow flow) {
    if (flow.settings().brakes().deadLetterLimit().isPresent()) {
      flow.part(Tally.class, Tally::new).unshared.incrementAndGet();
      brakeIfReached(flow);
    }
  }

  void share(Flow flow, Instant now) throws SQLException {
    Optional<Brakes.Limit> limit = flow.settings().brakes().deadLetterLimit();
    if (limit.isEmpty()) {
      return;
    }
    Tally tally = flow.part(Tally.class, Tally::new);
    Instant start = now.minus(limit.get().window());
    int fresh = tally.unshared.get();
    if (fresh > 0) {
      store.update(
          "DELETE FROM reprise_tally WHERE flow = ? AND counted_at < ?", flow.name(), start);
      store.update(
          "INSERT INTO reprise_tally (flow, counted_at, dead_letters) VALUES (?, ?, ?)",
          flow.name(),
          now,
          fresh);
      tally.unshared.addAndGet(-fresh);
    }
    tally.shared =
        store
            .first(
                "SELECT SUM(dead_letters) FROM reprise_tally WHERE flow = ? AND counted_at >= ?",
                row -> row.getLong(1),
                flow.name(),
                start)
            .orElse(0L);
    if (fresh > 0) {
      brakeIfReached(flow);
    }
  }

  /** Starts the count again, so that a resumed flow is not paused by the same dead letters. */
  void reset(Flow flow) throws SQLException {
    store.update("DELETE FROM reprise_tally WHERE flow = ?", flow.name());
    Tally tally = flow.part(Tally.class, Tally::new);
    tally.unshared.set(0);
    tally.shared = 0;
  }

  private static void brakeIfReached(Flow flow) {
    Tally tally = flow.part(Tally.class, Tally::new);
    flow.settings()
        .brakes()
        .deadLetterLimit()
        .filter(limit -> tally.shared + tally.unshared.get() >= limit.count())
        .map(limit -> "The dead-letter limit of " + limit + " was reached")
        .map(reason -> new Halt(Halt.Kind.DEAD_LETTER_LIMIT, reason, Instant.now(), null))
        .ifPresent(halt -> flow.gate().request(halt, null));
  }
}
