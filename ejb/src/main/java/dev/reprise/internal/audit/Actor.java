package dev.reprise.internal.audit;

import dev.reprise.internal.text.Text;
import org.jspecify.annotations.Nullable;

/** Who asks for an action, and why. */
public record Actor(String name, @Nullable String reason) {
  public static final int REASON_CHARS = 500;

  public Actor {
    name = Text.line(name, 200);
    reason = reason == null ? null : Text.line(reason, REASON_CHARS);
  }
}
