package dev.reprise.internal.retry;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Chore;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.settings.Tier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Moves messages from the tiers to the main queue as they fall due. */
@ApplicationScoped
public class Forwarder implements Chore {
  /** Messages that fall due within this time share a transaction. */
  private static final Duration GATHER = Duration.ofMillis(40);

  /** A head that another node or tool took away can only have been followed by later ones. */
  private static final Duration TRUST_HEAD = Duration.ofSeconds(30);

  @Inject private Broker broker;
  @Inject private Tiers tiers;

  private record Head(Instant failedAt, Instant seenAt) {}

  private static final class Heads {
    final Map<String, Head> byQueue = new ConcurrentHashMap<>();
  }

  @Override
  public String name() {
    return "forwarder";
  }

  @Override
  public boolean vital() {
    return true;
  }

  @Override
  public Duration run(Flow flow) throws WorkException {
    Duration soonest = NEXT_TICK;
    if (!flow.handedBack() && flow.stalls().isFit()) {
      for (Tier tier : tiers.all(flow)) {
        Duration wait = serve(flow, tier);
        soonest = wait.compareTo(soonest) < 0 ? wait : soonest;
      }
    }
    return soonest;
  }

  private Duration serve(Flow flow, Tier tier) throws WorkException {
    Map<String, Head> heads = flow.part(Heads.class, Heads::new).byQueue;
    Instant now = Instant.now();
    Head head = heads.get(tier.queue());
    if (head != null && head.seenAt().plus(TRUST_HEAD).isAfter(now)) {
      Instant due = tiers.due(flow, tier, head.failedAt());
      if (due.isAfter(now)) {
        return atLeastGather(Duration.between(now, due));
      }
    }
    heads.remove(tier.queue());
    try (BrokerSession session = broker.open()) {
      if (session.seemsEmpty(tier.queue())) {
        return atLeastGather(tier.delay());
      }
    }
    Tiers.Moved moved = tiers.forward(flow, tier, now);
    moved.headFailedAt().ifPresent(at -> heads.put(tier.queue(), new Head(at, now)));
    if (moved.headFailedAt().isPresent()) {
      return GATHER;
    }
    // With nothing moved, the messages are in another node's hands or in doubt.
    return moved.messages() > 0 ? Duration.ZERO : GATHER.multipliedBy(5);
  }

  private static Duration atLeastGather(Duration wait) {
    return wait.compareTo(GATHER) < 0 ? GATHER : wait;
  }
}
