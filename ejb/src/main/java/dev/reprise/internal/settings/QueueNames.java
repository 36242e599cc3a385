package dev.reprise.internal.settings;

import java.util.List;
import java.util.Map;

/** The broker's names for a flow's queues. */
public record QueueNames(
    String main,
    String dlq,
    String keyed,
    String unreadable,
    String tierPrefix,
    Map<String, String> renamedTiers) {

  /** The queues that are not tiers. */
  public List<String> others() {
    return List.of(main, dlq, keyed, unreadable);
  }

  public String tier(String name) {
    return renamedTiers.getOrDefault(name, tierPrefix + name);
  }
}
