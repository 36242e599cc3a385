package dev.reprise.internal.deadletter;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.store.Store;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Moves dead letters from the queue into the store, each batch in one transaction over both. */
@ApplicationScoped
public class Inspector implements Chore {
  private static final int FAILURES_WORTH_AN_ALERT = 15;
  private static final Duration GATHER = Duration.ofMillis(100);

  @Inject private Broker broker;
  @Inject private Store store;
  @Inject private Transactions transactions;
  @Inject private Intake intake;
  @Inject private Settlement settlement;
  @Inject private Announcer announcer;

  private static final class Failures {
    final AtomicInteger inARow = new AtomicInteger();
  }

  @Override
  public String name() {
    return "inspector";
  }

  @Override
  public Duration run(Flow flow) throws SQLException, WorkException {
    FlowSettings settings = flow.settings();
    if (flow.handedBack()) {
      return transactions.inNew(() -> settlement.handBack(settings)) ? Duration.ZERO : NEXT_TICK;
    }
    if (!settings.inspector() || !flow.stalls().isFit()) {
      return NEXT_TICK;
    }
    long waiting;
    try (BrokerSession session = broker.open()) {
      if (session.seemsEmpty(settings.queues().dlq())) {
        return NEXT_TICK;
      }
      waiting = session.depth(settings.queues().dlq());
    }
    AtomicInteger failures = flow.part(Failures.class, Failures::new).inARow;
    try {
      // Taking messages while the store is down would only raise their delivery counts.
      store.first("SELECT 1", row -> true);
      int taken = transactions.inNew(() -> take(settings));
      failures.set(0);
      return taken == 0 ? NEXT_TICK : taken < waiting ? Duration.ZERO : GATHER;
    } catch (SQLException | WorkException e) {
      if (failures.incrementAndGet() == FAILURES_WORTH_AN_ALERT) {
        announcer.alert(
            flow,
            "inspector-failing",
            "Dead letters cannot be stored, and wait on " + settings.queues().dlq() + ".");
      }
      throw e;
    }
  }

  private int take(FlowSettings settings) throws SQLException {
    List<Delivery> taken;
    try (BrokerSession session = broker.open()) {
      taken = session.take(settings, settings.queues().dlq(), Intake.BATCH);
    }
    if (!taken.isEmpty()) {
      Instant now = Instant.now();
      intake.accept(
          settings.flow(),
          taken.stream().map(each -> each.asDeadLetter(settings, now)).toList(),
          now);
    }
    return taken.size();
  }
}
