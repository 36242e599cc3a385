package dev.reprise.internal.settings;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Durations as settings spell them: a whole number and a unit. */
public final class Durations {
  static final String ALLOWED =
      "a whole number and a unit (ms, s, m, h or d), such as 30s, up to 3650d";

  private static final Pattern FORM = Pattern.compile("(?i)(\\d{1,12}) ?(ms|s|m|h|d)");
  private static final Duration LONGEST = Duration.ofDays(3650);
  private static final List<Map.Entry<String, Long>> UNITS =
      List.of(
          Map.entry("d", 86_400_000L),
          Map.entry("h", 3_600_000L),
          Map.entry("m", 60_000L),
          Map.entry("s", 1000L),
          Map.entry("ms", 1L));

  private Durations() {}

  public static Optional<Duration> parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    return UNITS.stream()
        .filter(unit -> unit.getKey().equalsIgnoreCase(form.group(2)))
        .findFirst()
        .map(unit -> Duration.ofMillis(unit.getValue()).multipliedBy(Long.parseLong(form.group(1))))
        .filter(duration -> duration.compareTo(LONGEST) <= 0);
  }

  /** The duration in the largest unit that holds it exactly. */
  public static String format(Duration duration) {
    long millis = duration.toMillis();
    return UNITS.stream()
        .filter(unit -> millis != 0 && millis % unit.getValue() == 0)
        .findFirst()
        .map(unit -> millis / unit.getValue() + unit.getKey())
        .orElse("0s");
  }
}
