package dev.reprise.campaign.check;

import static dev.reprise.campaign.check.Violation.Kind.EARLY;
import static dev.reprise.campaign.check.Violation.Kind.ID_CHANGED;

import dev.reprise.campaign.check.Evidence.Call;
import dev.reprise.campaign.check.Evidence.Sent;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Checks that each retry waited its tier's whole delay, and that an order kept its id. */
final class Retries {
  private Retries() {}

  static List<Violation> check(Evidence evidence) {
    Map<Long, List<Call>> byOrder =
        evidence.calls().stream().collect(Collectors.groupingBy(Call::number));
    var found = new ArrayList<Violation>();
    for (Sent order : evidence.sent()) {
      List<Call> calls = byOrder.getOrDefault(order.number(), List.of());
      List<String> ids = calls.stream().map(Call::id).distinct().toList();
      if (ids.size() > 1) {
        found.add(Violation.of(ID_CHANGED, order, "it came as " + ids));
      }
      calls.stream()
          .filter(
              call -> call.retryCount() > 0 && !isDue(call, calls, order.line().subject().delays()))
          .forEach(
              call ->
                  found.add(
                      Violation.of(
                          EARLY,
                          order,
                          "retry %d came at %s"
                              .formatted(call.retryCount(), Instant.ofEpochMilli(call.at())))));
    }
    return found;
  }

  /**
   * An attempt can repeat after a crash or on another node, and any run of it may be the one that
   * counted.
   */
  private static boolean isDue(Call retry, List<Call> calls, List<Duration> delays) {
    int before = retry.retryCount() - 1;
    return before < delays.size()
        && calls.stream()
            .anyMatch(
                call ->
                    call.retryCount() == before
                        && call.at() + delays.get(before).toMillis() <= retry.at());
  }
}
