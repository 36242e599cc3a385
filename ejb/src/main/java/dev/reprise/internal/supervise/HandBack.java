package dev.reprise.internal.supervise;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Subscription;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.Halt;
import dev.reprise.internal.flow.StateTable;
import dev.reprise.internal.order.Keyer;
import dev.reprise.internal.order.Unwinding;
import dev.reprise.internal.retry.Tiers;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Tier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/**
 * The way out: returns a flow's waiting and held messages to its main queue, each key's in order.
 * Its phase is in the store, so any node can carry on after a crash.
 */
@ApplicationScoped
public class HandBack implements Chore {
  private static final Duration SOON = Duration.ofMillis(200);

  /** Time for every node to hear of the hand-back. */
  private static final Duration NOTICE = Duration.ofSeconds(2);

  @Inject private Broker broker;
  @Inject private Transactions transactions;
  @Inject private StateTable states;
  @Inject private Keyer keyer;
  @Inject private Tiers tiers;
  @Inject private Unwinding unwinding;

  @Override
  public String name() {
    return "hand-back";
  }

  @Override
  public Duration run(Flow flow) throws Exception {
    Halt halt = flow.gate().state().halt();
    if (halt != null && halt.kind() == Halt.Kind.GATHERING) {
      if (halt.since().plus(NOTICE).isBefore(Instant.now())) {
        keyer.prepare(flow);
        transactions.inNew(() -> endGathering(flow, halt));
      }
      return SOON;
    }
    if (halt != null && halt.kind() == Halt.Kind.RETURNING) {
      // Of each key, the message whose turn it is goes first, wherever it waits.
      if (!unwinding.returnKeyed(flow) && !returnWaiting(flow) && !unwinding.returnHeld(flow)) {
        states.advance(
            flow,
            Halt.Kind.RETURNING,
            Halt.Kind.HANDED_BACK,
            "Handed back: the messages are on the main queue, for another consumer");
      }
      return Duration.ofMillis(10);
    }
    return NEXT_TICK;
  }

  /** A keyed flow's backlog must leave the main queue first, since what returns is older. */
  private boolean endGathering(Flow flow, Halt halt) throws SQLException {
    FlowSettings settings = flow.settings();
    keyer.lock(flow);
    try (BrokerSession session = broker.open()) {
      boolean gathered =
          settings.mode().keyed()
              ? session.consumers(settings.listenerQueue()) == 0
                  && !session.hasReady(settings, settings.queues().main())
              : flow.listeners().stream().noneMatch(Subscription::isAttached);
      return gathered
          && states.advance(flow, Halt.Kind.GATHERING, Halt.Kind.RETURNING, halt.reason());
    }
  }

  private boolean returnWaiting(Flow flow) throws WorkException {
    boolean any = false;
    for (Tier tier : tiers.all(flow)) {
      try (BrokerSession session = broker.open()) {
        if (session.isEmpty(tier.queue())) {
          continue;
        }
      }
      any = true;
      tiers.forward(flow, tier, Instant.MAX);
    }
    return any;
  }
}
