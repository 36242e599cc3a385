package dev.reprise.campaign.check;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The campaign's flows: every mode, with each commit that it allows. */
public enum Subject {
  RETRY_EACH("retry", "each", 1, 2, 3600),
  RETRY_BATCH("retry", "batch", 1, 2, 3600),
  DEAD_EACH("dead-letter", "each"),
  DEAD_BATCH("dead-letter", "batch"),
  ORDERED_BODY("ordered", "each", 1, 2),
  ORDERED_GROUP("ordered", "each", 1, 2),
  STOP("stop", "each");

  /** A tier that outlasts a run, so that some orders end it waiting. */
  public static final String LONG_TIER = "3600s";

  private final String mode;
  private final String commit;

  @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
  private final List<Duration> delays;

  Subject(String mode, String commit, int... delaySeconds) {
    this.mode = mode;
    this.commit = commit;
    delays = Arrays.stream(delaySeconds).mapToObj(Duration::ofSeconds).toList();
  }

  public String flow() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public boolean isBatch() {
    return commit.equals("batch");
  }

  public boolean isOrdered() {
    return mode.equals("ordered");
  }

  /** The wait before each retry. */
  public List<Duration> delays() {
    return delays;
  }

  public List<String> queues() {
    return Stream.concat(
            Stream.of("main", "keyed", "dlq", "unreadable"), tiers().map(tier -> "retry." + tier))
        .map(role -> flow() + "." + role)
        .toList();
  }

  public Map<String, String> settings() {
    String prefix = "reprise." + flow() + ".";
    var settings = new TreeMap<>(Map.of(prefix + "mode", mode, prefix + "commit", commit));
    if (!delays.isEmpty()) {
      settings.put(prefix + "retries", tiers().collect(Collectors.joining(",")));
    }
    if (this == ORDERED_BODY) {
      settings.put(prefix + "key", "body:/key");
    }
    return settings;
  }

  private Stream<String> tiers() {
    return delays.stream().map(delay -> delay.toSeconds() + "s");
  }
}
