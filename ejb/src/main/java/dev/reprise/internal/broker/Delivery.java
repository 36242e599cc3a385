package dev.reprise.internal.broker;

import dev.reprise.internal.message.Envelope;
import dev.reprise.internal.message.Failure;
import dev.reprise.internal.message.Keys;
import dev.reprise.internal.message.Trail;
import dev.reprise.internal.settings.FlowSettings;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message as it was found on a queue.
 *
 * @param hop the broker's number for this stay on this queue; a redelivery has the same one
 * @param deliveries how often the broker has delivered it, this time included
 * @param lane its lane in a keyed queue, or {@link #NONE}
 * @param sequence its place in that lane, or {@link #NONE} if it comes from a key's line
 * @param brokerReason why the broker itself moved it here, if it did
 */
public record Delivery(
    Envelope envelope,
    long hop,
    int deliveries,
    int lane,
    long sequence,
    @Nullable String brokerReason) {
  public static final int NONE = -1;

  public int size() {
    return envelope.body().encoded().length;
  }

  public Delivery with(Envelope other) {
    return new Delivery(other, hop, deliveries, lane, sequence, brokerReason);
  }

  /** The message with its key and a failure, also if Reprise did not put it on the DLQ. */
  public Envelope asDeadLetter(FlowSettings settings, Instant now) {
    Trail trail = envelope.trail().withKey(Keys.of(envelope, settings).orElse(null));
    if (brokerReason != null) {
      trail = trail.withFailure(Failure.of(now, brokerReason));
    } else if (trail.failure() == null) {
      trail = trail.withFailure(Failure.of(now, "Put on the dead-letter queue by another tool"));
    }
    return envelope.with(trail);
  }
}
