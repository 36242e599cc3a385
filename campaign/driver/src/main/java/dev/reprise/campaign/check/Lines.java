package dev.reprise.campaign.check;

import static dev.reprise.campaign.check.Violation.Kind.DOUBLED;
import static dev.reprise.campaign.check.Violation.Kind.LOST;
import static dev.reprise.campaign.check.Violation.Kind.OUT_OF_ORDER;
import static dev.reprise.campaign.check.Violation.Kind.STRANDED;

import dev.reprise.campaign.check.Evidence.Effect;
import dev.reprise.campaign.check.Evidence.Line;
import dev.reprise.campaign.check.Evidence.Sent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Checks, key by key, that every order is somewhere and that none has overtaken another. */
final class Lines {
  private Lines() {}

  static List<Violation> check(Evidence evidence, Whereabouts where) {
    var lines = new HashMap<Line, List<Sent>>();
    evidence.held().keySet().forEach(line -> lines.put(line, new ArrayList<>()));
    evidence
        .sent()
        .forEach(
            order -> lines.computeIfAbsent(order.line(), line -> new ArrayList<>()).add(order));
    var found = new ArrayList<Violation>();
    lines.forEach(
        (line, orders) -> {
          found.addAll(unaccounted(line, orders, evidence.held().getOrDefault(line, 0L), where));
          if (line.subject().isOrdered() || line.subject() == Subject.STOP) {
            found.addAll(overtakers(orders, where));
          }
        });
    return found;
  }

  /** An order that is nowhere else must be held, so the line's length must fit. */
  private static List<Violation> unaccounted(
      Line line, List<Sent> orders, long held, Whereabouts where) {
    List<Sent> unseen = orders.stream().filter(order -> where.places(order) == 0).toList();
    List<Sent> owed = unseen.stream().filter(Sent::acknowledged).toList();
    if (owed.size() > held) {
      String what =
          held == 0
              ? "it is nowhere"
              : "it or a later one is missing from the %d held".formatted(held);
      return owed.stream()
          .limit(owed.size() - held)
          .map(order -> Violation.of(LOST, order, what))
          .toList();
    }
    if (held > unseen.size()) {
      return List.of(
          new Violation(
              DOUBLED,
              "%s holds %d, but only %d are nowhere else".formatted(line, held, unseen.size())));
    }
    if (held > 0 && orders.stream().allMatch(order -> where.copies(order) == 0)) {
      return List.of(new Violation(STRANDED, "%s holds %d behind nothing".formatted(line, held)));
    }
    return List.of();
  }

  private static List<Violation> overtakers(List<Sent> orders, Whereabouts where) {
    var found = new ArrayList<Violation>();
    long lastPlace = Long.MIN_VALUE;
    long before = 0;
    for (Sent order : orders) {
      boolean skipped = order.line().subject() == Subject.STOP && where.isDead(order);
      if (!order.acknowledged() || skipped) {
        continue;
      }
      List<Effect> effects = where.effects(order);
      long place = effects.isEmpty() ? Long.MAX_VALUE : effects.get(0).place();
      if (place < lastPlace) {
        found.add(
            Violation.of(
                OUT_OF_ORDER, order, "it overtook order " + before + "; " + where.describe(order)));
      }
      lastPlace = place;
      before = order.number();
    }
    return found;
  }
}
