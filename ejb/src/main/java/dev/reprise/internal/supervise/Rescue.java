package dev.reprise.internal.supervise;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Unreadable;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.retry.Tiers;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Sets aside messages on which the broker drops every consumer, so that the rest can flow. */
@ApplicationScoped
public class Rescue implements Chore {
  @Inject private Broker broker;
  @Inject private Tiers tiers;
  @Inject private Announcer announcer;

  @Override
  public String name() {
    return "rescue of unreadable messages";
  }

  @Override
  public boolean vital() {
    return true;
  }

  @Override
  public Duration run(Flow flow) {
    List<String> queues = new ArrayList<>(flow.settings().queues().others());
    if (flow.stalls().isFit()) {
      tiers.all(flow).forEach(tier -> queues.add(tier.queue()));
    }
    boolean moved = false;
    for (String queue : queues) {
      moved |= broker.awaitsExamination(queue) && examine(flow, queue);
    }
    return moved ? Duration.ZERO : NEXT_TICK;
  }

  private boolean examine(Flow flow, String queue) {
    try (BrokerSession session = broker.open()) {
      if (!Unreadable.setAsideHead(session, flow.settings(), queue)) {
        broker.examined(queue);
        return false;
      }
    }
    broker.acquit(queue);
    announcer.alert(
        flow,
        "unreadable",
        "An AMQP message that the broker cannot convert was moved from %s to %s."
            .formatted(queue, flow.settings().queues().unreadable()));
    return true;
  }
}
