package dev.reprise.internal.flow;

import dev.reprise.internal.message.Failure;
import org.jspecify.annotations.Nullable;

/**
 * What all nodes share about a flow.
 *
 * @param stops how often the flow has stopped
 * @param blocker the message that stopped it last, until it is resumed
 */
public record StoredState(@Nullable Halt halt, long stops, @Nullable Blocker blocker) {
  public static final StoredState RUNNING = new StoredState(null, 0, null);

  /** A message that stopped its flow. Once skipped, it is dead-lettered on its next delivery. */
  public record Blocker(String id, long hop, Failure failure, boolean skipped) {}

  public boolean is(Halt.Kind kind) {
    return halt != null && halt.kind() == kind;
  }
}
