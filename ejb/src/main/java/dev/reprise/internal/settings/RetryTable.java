package dev.reprise.internal.settings;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Which tier serves each retry.
 *
 * @param retries one tier per retry, in order
 * @param named every tier that the settings mention, in the table or not
 */
public record RetryTable(List<Tier> retries, List<Tier> named, QueueNames queues) {
  private static final String TIER_NAME = "[A-Za-z0-9-]{1,32}";
  private static final String QUEUE_NAME = "[\\p{L}\\p{N}._/@-]{1,200}";
  private static final String QUEUE_ALLOWED = "a queue name of letters, digits and . _ / @ -";
  private static final List<String> ROLES = List.of("main", "dlq", "keyed", "unreadable");
  private static final int MOST_RETRIES = 100;

  static RetryTable read(String flow, Reading in) {
    List<String> table =
        in.value(
            "retries",
            List.of("1m", "5m", "30m", "30m"),
            "up to " + MOST_RETRIES + " tier names separated by commas, such as 1m,5m,30m, or none",
            RetryTable::parseTable);
    Set<String> names = new LinkedHashSet<>(table);
    Stream.concat(in.family("delay.").stream(), in.family("queue.").stream())
        .map(name -> name.toLowerCase(Locale.ROOT))
        .filter(name -> name.matches(TIER_NAME) && !ROLES.contains(name))
        .forEach(names::add);

    QueueNames queues = readQueues(flow, names, in);
    Map<String, Tier> tiers = new LinkedHashMap<>();
    names.forEach(
        name -> tiers.put(name, new Tier(name, queues.tier(name), delay(name, table, in))));

    Set<String> taken = new HashSet<>();
    Stream.concat(queues.others().stream(), tiers.values().stream().map(Tier::queue))
        .filter(queue -> !taken.add(queue))
        .forEach(queue -> in.refuse("The queue " + queue, "it has two roles in the flow " + flow));
    return new RetryTable(
        table.stream().map(name -> requireNonNull(tiers.get(name))).toList(),
        List.copyOf(tiers.values()),
        queues);
  }

  private static List<String> parseTable(String text) {
    List<String> names = Reading.split(text.toLowerCase(Locale.ROOT), TIER_NAME);
    if (names.isEmpty()
        || names.size() > MOST_RETRIES
        || names.stream().anyMatch(ROLES::contains)) {
      throw new IllegalArgumentException();
    }
    return names.equals(List.of("none")) ? List.of() : names;
  }

  private static Duration delay(String name, List<String> table, Reading in) {
    Optional<Duration> own = Durations.parse(name);
    Optional<Duration> set =
        in.optional(
            "delay." + name, Durations.ALLOWED, text -> Durations.parse(text).orElseThrow());
    if (own.isEmpty() && set.isEmpty() && table.contains(name)) {
      in.refuse(
          "retries", "the tier " + name + " needs a name that is a duration, or delay." + name);
    }
    return set.or(() -> own).orElse(Duration.ZERO);
  }

  private static QueueNames readQueues(String flow, Set<String> tiers, Reading in) {
    Function<String, Optional<String>> renamed =
        role -> in.matching("queue." + role, QUEUE_NAME, QUEUE_ALLOWED);
    Function<String, String> queue = role -> renamed.apply(role).orElse(flow + "." + role);
    Map<String, String> renamedTiers = new HashMap<>();
    tiers.forEach(tier -> renamed.apply(tier).ifPresent(name -> renamedTiers.put(tier, name)));
    return new QueueNames(
        queue.apply("main"),
        queue.apply("dlq"),
        queue.apply("keyed"),
        queue.apply("unreadable"),
        flow + ".retry.",
        Map.copyOf(renamedTiers));
  }

  /** The tier that a queue stands for, also if the settings no longer mention it. */
  public Tier tierOf(String queue) {
    return named.stream()
        .filter(tier -> tier.queue().equals(queue))
        .findFirst()
        .orElseGet(
            () -> {
              String name = queue.substring(queue.lastIndexOf('.') + 1);
              return new Tier(name, queue, Durations.parse(name).orElse(Duration.ZERO));
            });
  }
}
