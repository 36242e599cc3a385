package dev.reprise.campaign.check;

import static dev.reprise.campaign.check.Violation.Kind.DOUBLED;

import dev.reprise.campaign.check.Evidence.Effect;
import dev.reprise.campaign.check.Evidence.Outage;
import dev.reprise.campaign.check.Evidence.Sent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/** Checks that no order is in two places, but for the batches that were open during a fault. */
final class Repeats {
  /** A batch is open for 100 ms, plus its wait for a turn and its commit on a busy machine. */
  static final long OPEN_MILLIS = 2_000;

  /** Two nodes, with three sessions each and 1,000 messages to a batch. */
  static final int MOST_PER_OUTAGE = 2 * 3 * 1_000;

  private record Reruns(Subject subject, Outage outage) {}

  private Repeats() {}

  static List<Violation> check(Evidence evidence, Whereabouts where) {
    var found = new ArrayList<Violation>();
    var reruns = new HashMap<Reruns, Integer>();
    for (Sent order : evidence.sent()) {
      Subject subject = order.line().subject();
      long extra = where.places(order) - 1;
      boolean excused = extra <= 0 || (subject.isBatch() && where.copies(order) <= 1);
      // Each effect but the order's last place is from a batch that did not commit.
      for (int i = 0; excused && i < extra; i++) {
        Optional<Outage> outage = during(evidence, where.effects(order).get(i));
        excused =
            outage.isPresent()
                && reruns.merge(new Reruns(subject, outage.get()), 1, Integer::sum)
                    <= MOST_PER_OUTAGE;
      }
      if (!excused) {
        found.add(Violation.of(DOUBLED, order, where.describe(order)));
      }
    }
    return found;
  }

  private static Optional<Outage> during(Evidence evidence, Effect effect) {
    return evidence.outages().stream()
        .filter(outage -> outage.from() - OPEN_MILLIS <= effect.at() && effect.at() <= outage.to())
        .findFirst();
  }
}
