package dev.reprise.internal.web.api;

import dev.reprise.internal.flow.Counters;
import dev.reprise.internal.flow.Flow;
import dev.reprise.internal.flow.FlowStatus;
import dev.reprise.internal.flow.Halt;
import dev.reprise.internal.settings.Tier;
import dev.reprise.internal.web.http.Fields;
import jakarta.enterprise.context.Dependent;
import jakarta.inject.Inject;
import java.time.Duration;

/** A flow as the API shows it. */
@Dependent
public class FlowJson {
  @Inject private Readings readings;

  Fields of(Flow flow) {
    FlowStatus status = flow.status();
    Halt halt = status.halt();
    Counters counters = flow.counters();
    Fields fields =
        new Fields()
            .with("name", flow.name())
            .with("state", status.state())
            .with("reason", status.reason().isEmpty() ? null : status.reason())
            .with("pausedUntil", halt == null ? null : halt.until())
            .with("blockerId", status.blockerId())
            .with("mode", flow.settings().mode().toString())
            .with("queues", readings.queues(flow).stream().map(FlowJson::queue).toList())
            .with(
                "counters",
                new Fields()
                    .with("since", counters.since())
                    .with("succeeded", counters.count(Counters.Outcome.SUCCEEDED))
                    .with("retried", counters.count(Counters.Outcome.RETRIED))
                    .with("deadLettered", counters.count(Counters.Outcome.DEAD_LETTERED)))
            .with("unverified", flow.unverified())
            .with("refusedSettings", flow.liveSettings().refusal().stream().toList());
    readings
        .stored(flow)
        .ifPresent(
            stored ->
                fields
                    .with("openDeadLetters", stored.openDeadLetters())
                    .with("heldKeys", stored.held().keys())
                    .with("heldMessages", stored.held().messages()));
    return fields;
  }

  private static Fields queue(Readings.Queue queue) {
    Tier tier = queue.tier();
    Duration oldest = queue.oldest();
    return new Fields()
        .with("role", queue.role())
        .with("name", queue.name())
        .with("tier", tier == null ? null : tier.name())
        .with("delayMillis", tier == null ? null : tier.delay().toMillis())
        .with("depth", queue.depth())
        .with("oldestAgeMillis", oldest == null || oldest.isZero() ? null : oldest.toMillis());
  }
}
