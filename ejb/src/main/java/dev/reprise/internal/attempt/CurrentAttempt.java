package dev.reprise.internal.attempt;

import dev.reprise.Attempt;
import org.jspecify.annotations.Nullable;

/** Binds an attempt to the thread that calls the listener. */
public final class CurrentAttempt {
  private static final ThreadLocal<@Nullable Attempt> CURRENT = new ThreadLocal<>();

  private CurrentAttempt() {}

  /** A call of the user's listener. */
  @FunctionalInterface
  public interface ListenerCall {
    void run() throws Exception;
  }

  public static Attempt get() {
    Attempt attempt = CURRENT.get();
    if (attempt == null) {
      throw new IllegalStateException(
          "No attempt is under way: call Attempt.current() from the onMessage of a @Retried bean");
    }
    return attempt;
  }

  /**
   * Makes the call, and returns whatever it threw: an {@link Error} is a failure like any other.
   */
  public static @Nullable Throwable during(Attempt attempt, ListenerCall call) {
    CURRENT.set(attempt);
    try {
      call.run();
      return null;
    } catch (Throwable thrown) {
      return thrown;
    } finally {
      CURRENT.remove();
    }
  }
}
