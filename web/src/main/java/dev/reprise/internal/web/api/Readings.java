package dev.reprise.internal.web.api;

import dev.reprise.internal.broker.Broker;
import dev.reprise.internal.broker.BrokerException;
import dev.reprise.internal.broker.BrokerSession;
import dev.reprise.internal.deadletter.Filter;
import dev.reprise.internal.deadletter.LetterSearch;
import dev.reprise.internal.deadletter.Status;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.order.Lines;
import dev.reprise.internal.retry.Tiers;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.QueueNames;
import dev.reprise.internal.settings.Tier;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A flow's figures from the broker and the store. What cannot be read is left out. */
@ApplicationScoped
public class Readings {
  /** Reading a queue's head transfers the message, which can be large. */
  private static final Duration TRUST_HEAD = Duration.ofSeconds(3);

  /** One queue. The age counts from the head's last failure, or else from when it was sent. */
  public record Queue(
      String role,
      String name,
      @Nullable Tier tier,
      @Nullable Long depth,
      @Nullable Duration oldest) {}

  /** What the store holds. */
  public record Stored(long openDeadLetters, Lines.Totals held) {}

  private record Head(@Nullable Instant since, Instant seenAt) {}

  private final Map<String, Head> heads = new ConcurrentHashMap<>();

  @Inject private Broker broker;
  @Inject private Tiers tiers;
  @Inject private Lines lines;
  @Inject private LetterSearch search;

  /** In the order of a message's way. */
  public List<Queue> queues(Flow flow) {
    FlowSettings settings = flow.settings();
    try {
      List<Queue> layout = layout(settings, tiers.all(flow));
      try (BrokerSession session = broker.open()) {
        return layout.stream().map(queue -> measured(session, settings, queue)).toList();
      }
    } catch (BrokerException down) {
      return layout(settings, settings.tiers());
    }
  }

  public Optional<Stored> stored(Flow flow) {
    try {
      return Optional.of(
          new Stored(search.count(Filter.of(flow.name(), Status.OPEN)), lines.totals(flow)));
    } catch (SQLException down) {
      return Optional.empty();
    }
  }

  private static List<Queue> layout(FlowSettings settings, List<Tier> tiers) {
    QueueNames names = settings.queues();
    List<Queue> queues = new ArrayList<>();
    queues.add(new Queue("main", names.main(), null, null, null));
    if (settings.mode().keyed()) {
      queues.add(new Queue("keyed", names.keyed(), null, null, null));
    }
    tiers.forEach(tier -> queues.add(new Queue("tier", tier.queue(), tier, null, null)));
    queues.add(new Queue("dlq", names.dlq(), null, null, null));
    queues.add(new Queue("unreadable", names.unreadable(), null, null, null));
    return queues;
  }

  private Queue measured(BrokerSession session, FlowSettings settings, Queue queue) {
    long depth = session.depth(queue.name());
    Instant now = Instant.now();
    Head head = heads.get(queue.name());
    if (depth == 0 || queue.role().equals("unreadable")) {
      heads.remove(queue.name());
      return new Queue(
          queue.role(), queue.name(), queue.tier(), depth, depth == 0 ? Duration.ZERO : null);
    }
    if (head == null || head.seenAt().plus(TRUST_HEAD).isBefore(now)) {
      AtomicReference<@Nullable Instant> since = new AtomicReference<>();
      session.browse(
          settings,
          queue.name(),
          first -> {
            since.set(since(first.envelope()));
            return false;
          });
      head = new Head(since.get(), now);
      heads.put(queue.name(), head);
    }
    Instant since = head.since();
    // Up to when it was seen, since it may have left by now.
    Instant seen = head.seenAt();
    Duration age =
        since == null ? null : Duration.between(since.isAfter(seen) ? seen : since, seen);
    return new Queue(queue.role(), queue.name(), queue.tier(), depth, age);
  }

  private static @Nullable Instant since(Envelope message) {
    Failure failure = message.trail().failure();
    long sentAt = message.header().timestamp();
    return failure != null ? failure.at() : sentAt > 0 ? Instant.ofEpochMilli(sentAt) : null;
  }
}
