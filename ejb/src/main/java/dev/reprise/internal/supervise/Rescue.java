package dev.reprise.internal.supervise;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Unreadable;
import dev.reprise.internal.flow.Announcer;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.settings.QueueNames;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;

/** Sets aside messages on which the broker drops every consumer, so that the rest can flow. */
@ApplicationScoped
public class Rescue implements Chore {
  @Inject private Broker broker;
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
    QueueNames queues = flow.settings().queues();
    boolean busy = false;
    for (String queue : List.of(queues.main(), queues.dlq())) {
      if (broker.suspects(queue)) {
        busy = true;
        try (BrokerSession session = broker.open()) {
          if (Unreadable.setAsideHead(session, flow.settings(), queue)) {
            broker.acquit(queue);
            announcer.alert(
                flow,
                "unreadable",
                "An AMQP message that the broker cannot convert was moved from %s to %s."
                    .formatted(queue, queues.unreadable()));
          }
        }
      }
    }
    return busy ? Duration.ofMillis(200) : NEXT_TICK;
  }
}
