package dev.reprise.internal.flow;

import dev.reprise.internal.text.Text;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Why a flow is not consuming, on purpose.
 *
 * @param reason for a stop, the failure's reason, which may quote the body
 * @param until when a pause ends by itself
 */
public record Halt(Kind kind, String reason, Instant since, @Nullable Instant until) {
  /** Stored by name. */
  public enum Kind {
    OPERATOR,
    BREAKER,
    DEAD_LETTER_LIMIT,
    STOPPED,
    /** A hand-back is waiting for consumers to end and for the main queue to be put in order. */
    GATHERING,
    /** A hand-back is moving messages to the main queue. */
    RETURNING,
    HANDED_BACK;

    public boolean isHandBack() {
      return this == GATHERING || this == RETURNING || this == HANDED_BACK;
    }
  }

  public Halt {
    reason = Text.line(reason, 1000);
  }
}
