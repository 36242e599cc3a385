package dev.reprise.internal.message;

import dev.reprise.internal.text.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Reprise knows of a message.
 *
 * @param counted false on first arrival, when the count may still have to come from the body
 * @param failure the latest failure; null before the first and after a replay
 * @param attempts the first failed attempt and the latest ones, oldest first
 */
public record Trail(
    String flow,
    String id,
    int retryCount,
    boolean counted,
    @Nullable String key,
    @Nullable Failure failure,
    List<PastAttempt> attempts) {
  private static final int ATTEMPTS_KEPT = 20;

  /** One failed attempt, with the start of its reason. */
  public record PastAttempt(Instant at, String reason) {
    public PastAttempt {
      reason = Text.line(reason, 200);
    }
  }

  public static Trail firstArrival(String flow, String id) {
    return new Trail(flow, id, 0, false, null, null, List.of());
  }

  public Trail withKey(@Nullable String newKey) {
    return new Trail(flow, id, retryCount, counted, newKey, failure, attempts);
  }

  public Trail withCount(int count) {
    return new Trail(flow, id, count, true, key, failure, attempts);
  }

  /** Records a failure that was no attempt of the listener's. */
  public Trail withFailure(Failure latest) {
    return new Trail(flow, id, retryCount, counted, key, latest, attempts);
  }

  /** Records a failed attempt, and counts it. */
  public Trail afterAttempt(Failure latest) {
    List<PastAttempt> all = new ArrayList<>(attempts);
    all.add(new PastAttempt(latest.at(), latest.reason()));
    while (all.size() > ATTEMPTS_KEPT) {
      all.remove(1);
    }
    return new Trail(flow, id, retryCount + 1, true, key, latest, List.copyOf(all));
  }

  Trail restarted() {
    return new Trail(flow, id, 0, true, key, null, List.of());
  }
}
