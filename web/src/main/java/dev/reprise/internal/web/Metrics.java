package dev.reprise.internal.web;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.reprise.internal.flow.Counters;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.FlowStatus;
import dev.reprise.internal.settings.Tier;
import dev.reprise.internal.web.api.Readings;
import dev.reprise.internal.web.http.Reply;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;

/**
 * One scrape. The registry lasts no longer, so a caller sees only their own flows, and a figure
 * that cannot be read is absent instead of stale.
 */
final class Metrics {
  private final MeterRegistry registry;
  private final Tags tags;

  private Metrics(MeterRegistry registry, Flow flow) {
    this.registry = registry;
    this.tags = Tags.of("flow", flow.name());
  }

  static Reply scrape(List<Flow> flows, Readings readings) {
    PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    try {
      for (Flow flow : flows) {
        Metrics metrics = new Metrics(registry, flow);
        metrics.work(flow);
        readings.queues(flow).forEach(queue -> metrics.queue(flow, queue));
        readings.stored(flow).ifPresent(metrics::stored);
      }
      return Reply.text(200, "text/plain;version=0.0.4;charset=UTF-8", registry.scrape());
    } finally {
      registry.close();
    }
  }

  private void work(Flow flow) {
    for (Counters.Outcome outcome : Counters.Outcome.values()) {
      FunctionCounter.builder(
              "reprise.messages", flow.counters(), all -> (double) all.count(outcome))
          .description("Deliveries on this node, by outcome")
          .tags(tags.and("outcome", outcome.name().toLowerCase(Locale.ROOT)))
          .register(registry);
    }
    timer("listener", "Time in the listener on this node", tags, flow.counters().listener());
    FlowStatus status = flow.status();
    for (FlowStatus.State state : FlowStatus.State.values()) {
      gauge(
          "flow.state",
          "1 for the flow's state",
          tags.and("state", state.toString()),
          status.state() == state ? 1 : 0);
    }
    gauge(
        "flow.healthy",
        "1 while the flow consumes or is paused on purpose",
        tags,
        status.healthy() ? 1 : 0);
  }

  private void queue(Flow flow, Readings.Queue queue) {
    Tags named = tags.and("queue", queue.name()).and("role", queue.role());
    if (queue.depth() != null) {
      gauge("queue.depth", "Messages on the queue", named, queue.depth());
    }
    if (queue.oldest() != null) {
      gauge(
          "queue.oldest.age.seconds",
          "Age of the queue's first message",
          named,
          seconds(queue.oldest()));
    }
    Tier tier = queue.tier();
    if (tier != null) {
      timer(
          "forwarder.lateness",
          "How long after their due time this node forwarded retries",
          tags.and("tier", tier.name()),
          flow.counters().lateness(tier.name()));
    }
  }

  private void stored(Readings.Stored stored) {
    Instant now = Instant.now();
    gauge("dead.letters.open", "Open dead letters in the store", tags, stored.openDeadLetters());
    gauge("held.keys", "Keys whose later messages must wait", tags, stored.held().keys());
    gauge("held.messages", "Messages that wait behind their key", tags, stored.held().messages());
    gauge(
        "held.oldest.age.seconds",
        "How long the longest-held key has been held",
        tags,
        seconds(Duration.between(stored.held().oldest().orElse(now), now)));
  }

  private void gauge(String name, String help, Tags labels, Number value) {
    Gauge.builder("reprise." + name, () -> value).description(help).tags(labels).register(registry);
  }

  private void timer(String name, String help, Tags labels, Counters.Timing timing) {
    FunctionTimer.builder(
            "reprise." + name,
            timing,
            Counters.Timing::count,
            all -> (double) all.totalNanos(),
            NANOSECONDS)
        .description(help)
        .tags(labels)
        .register(registry);
  }

  private static double seconds(Duration duration) {
    return duration.toMillis() / 1000.0;
  }
}
