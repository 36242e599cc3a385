package dev.reprise.internal.flow;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A flow's state as operators see it.
 *
 * @param reason why it is not running; empty if it is
 * @param healthy whether it is consuming, or paused on purpose and able to go on
 * @param blockerId the message that stopped the flow
 */
public record FlowStatus(
    State state, String reason, boolean healthy, @Nullable Halt halt, @Nullable String blockerId) {
  /** The states of the API. */
  public enum State {
    RUNNING,
    PAUSED,
    STOPPED,
    STALLED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
