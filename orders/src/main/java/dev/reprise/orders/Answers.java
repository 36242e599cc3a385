package dev.reprise.orders;

import dev.reprise.FatalMessageException;
import dev.reprise.NotReadyException;
import java.util.Set;

/** What an HTTP status means for an order. */
final class Answers {
  private static final Set<Integer> NOT_READY = Set.of(404, 409, 423, 425);
  private static final Set<Integer> PASSING = Set.of(401, 403, 408, 429);

  private Answers() {}

  /** Returns on success, and otherwise throws the failure that the status stands for. */
  static void judge(int status, String body) {
    if (status / 100 == 2) {
      return;
    }
    String reason = "HTTP " + status + (body.isBlank() ? "" : ": " + body.strip());
    if (NOT_READY.contains(status)) {
      throw new NotReadyException(reason);
    }
    if (status / 100 == 4 && !PASSING.contains(status)) {
      throw new FatalMessageException(reason);
    }
    throw new EndpointException(reason);
  }
}
