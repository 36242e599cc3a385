package dev.reprise.internal.retry;

import static java.util.Objects.requireNonNull;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.broker.Delivery;
import dev.reprise.internal.container.Transactions;
import dev.reprise.internal.container.WorkException;
import dev.reprise.internal.flow.Counters;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.RetryTable;
import dev.reprise.internal.settings.Tier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A flow's tier queues, and the messages in them. */
@ApplicationScoped
public class Tiers {
  private static final int BATCH = 2000;
  private static final Duration LOOK_AGAIN = Duration.ofSeconds(10);

  @Inject private Broker broker;
  @Inject private Transactions transactions;

  /** A message in a tier. */
  public record Waiting(Envelope envelope, Instant due) {}

  /** What one move did, and when the message then at the head failed, if there is one. */
  public record Moved(int messages, Optional<Instant> headFailedAt) {}

  private static final class Known {
    final Map<String, Instant> dueIfFailedBy = new ConcurrentHashMap<>();
    volatile List<String> onBroker = List.of();
    volatile Instant lookedAt = Instant.EPOCH;
    volatile @Nullable RetryTable table;
  }

  /** The tiers in use, and then any others that the broker still has: those must be emptied too. */
  public List<Tier> all(Flow flow) {
    FlowSettings settings = flow.settings();
    RetryTable table = settings.table();
    Known known = flow.part(Known.class, Known::new);
    if (!table.equals(known.table) || known.lookedAt.plus(LOOK_AGAIN).isBefore(Instant.now())) {
      try (BrokerSession session = broker.open()) {
        Set<String> queues = new LinkedHashSet<>(known.onBroker);
        table.named().forEach(tier -> queues.add(tier.queue()));
        queues.addAll(session.queuesUnder(table.queues().tierPrefix()));
        queues.removeAll(table.queues().others());
        known.onBroker = queues.stream().filter(session::exists).toList();
      }
      known.table = table;
      known.lookedAt = Instant.now();
    }
    Set<Tier> tiers = new LinkedHashSet<>(settings.tiers());
    known.onBroker.forEach(queue -> tiers.add(table.tierOf(queue)));
    return List.copyOf(tiers);
  }

  /** Up to {@code most} waiting messages, those due soonest first. */
  public List<Waiting> list(Flow flow, Tier tier, int most) {
    List<Waiting> waiting = new ArrayList<>();
    long[] bytes = {0};
    try (BrokerSession session = broker.open()) {
      session.browse(
          flow.settings(),
          tier.queue(),
          delivery -> {
            waiting.add(new Waiting(delivery.envelope(), due(flow, tier, failedAt(delivery))));
            bytes[0] += delivery.size();
            return waiting.size() < most && bytes[0] < BrokerSession.BATCH_BYTES;
          });
    }
    return waiting;
  }

  /** Makes all that waits in the tier due now, and says how many messages that is. */
  public long retryNow(Flow flow, Tier tier) {
    try (BrokerSession session = broker.open()) {
      long waiting = session.depth(tier.queue());
      flow.part(Known.class, Known::new).dueIfFailedBy.put(tier.queue(), Instant.now());
      return waiting;
    }
  }

  /** When a message that failed then is due. The delay is today's, whatever it was at the time. */
  Instant due(Flow flow, Tier tier, Instant failedAt) {
    Instant asked = flow.part(Known.class, Known::new).dueIfFailedBy.get(tier.queue());
    // A stored time has lost its fraction of a millisecond.
    Instant due = failedAt.plus(tier.delay()).plusMillis(1);
    return asked != null && !failedAt.isAfter(asked) && asked.isBefore(due) ? asked : due;
  }

  /**
   * Moves one batch of messages that are due by {@code then} to the main queue, in one transaction.
   * A tier has one delay, so what is due is at its head.
   */
  public Moved forward(Flow flow, Tier tier, Instant then) throws WorkException {
    FlowSettings settings = flow.settings();
    AtomicReference<Optional<Instant>> head = new AtomicReference<>(Optional.empty());
    List<Delivery> moved =
        transactions.inNew(
            () -> {
              try (BrokerSession session = broker.open()) {
                List<Delivery> taken =
                    session.takeWhile(
                        settings,
                        tier.queue(),
                        BATCH,
                        delivery -> {
                          boolean early = due(flow, tier, failedAt(delivery)).isAfter(then);
                          head.set(early ? Optional.of(failedAt(delivery)) : Optional.empty());
                          return !early;
                        });
                taken.forEach(each -> session.send(settings.queues().main(), each.envelope()));
                return taken;
              }
            });
    Instant now = Instant.now();
    Counters.Timing lateness = flow.counters().lateness(tier.name());
    for (Delivery delivery : moved) {
      Instant due = due(flow, tier, failedAt(delivery));
      if (delivery.envelope().trail().failure() != null && due.isBefore(now)) {
        lateness.record(Duration.between(due, now).toNanos());
      }
    }
    return new Moved(moved.size(), requireNonNull(head.get()));
  }

  /** A message that another tool put in a tier is due at once. */
  private static Instant failedAt(Delivery delivery) {
    Failure failure = delivery.envelope().trail().failure();
    return failure == null ? Instant.EPOCH : failure.at();
  }
}
