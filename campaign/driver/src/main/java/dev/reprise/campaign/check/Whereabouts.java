package dev.reprise.campaign.check;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.reprise.campaign.check.Evidence.Effect;
import dev.reprise.campaign.check.Evidence.Sent;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The evidence, by order. */
final class Whereabouts {
  private final Map<Long, List<Effect>> effects;
  private final Map<Long, Long> waiting;
  private final Map<Long, Long> dead;

  Whereabouts(Evidence evidence) {
    effects =
        evidence.effects().stream()
            .sorted(Comparator.comparingLong(Effect::place))
            .collect(groupingBy(Effect::number));
    waiting = evidence.waiting().stream().collect(groupingBy(number -> number, counting()));
    dead = evidence.dead().stream().collect(groupingBy(number -> number, counting()));
  }

  /** The earliest first. */
  List<Effect> effects(Sent order) {
    return effects.getOrDefault(order.number(), List.of());
  }

  boolean isDead(Sent order) {
    return dead.containsKey(order.number());
  }

  /** How many copies are waiting or dead. */
  long copies(Sent order) {
    return waiting.getOrDefault(order.number(), 0L) + dead.getOrDefault(order.number(), 0L);
  }

  long places(Sent order) {
    return effects(order).size() + copies(order);
  }

  Stream<Long> numbers() {
    return Stream.of(effects.keySet(), waiting.keySet(), dead.keySet())
        .flatMap(Set::stream)
        .distinct();
  }

  String describe(Sent order) {
    return "done at %s, waiting %d times, dead %d times"
        .formatted(
            effects(order).stream().map(effect -> Instant.ofEpochMilli(effect.at())).toList(),
            waiting.getOrDefault(order.number(), 0L),
            dead.getOrDefault(order.number(), 0L));
  }
}
