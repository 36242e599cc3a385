package dev.reprise.internal.settings;

import dev.reprise.internal.text.Text;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Reads typed values out of what was given, and collects every fault so that all are named at once.
 */
final class Reading {
  private static final Pattern SECRET =
      Pattern.compile("(?i)tok|secret|pass|auth|bear|head|hook|api.?key");

  private final Given given;
  private final Set<String> known = new TreeSet<>();
  private final Set<String> families = new TreeSet<>();
  private final Set<Given.Entry> used = new HashSet<>();
  private final Map<String, String> values = new TreeMap<>();
  private final List<String> problems = new ArrayList<>();

  Reading(Given given) {
    this.given = given;
  }

  /** The value, if one was given that {@code parser} accepts without throwing. */
  <T> Optional<T> optional(String name, String allowed, Function<String, T> parser) {
    if (families.stream().noneMatch(name::startsWith)) {
      known.add(name);
    }
    Optional<Given.Entry> entry = given.get(name);
    entry.ifPresent(used::add);
    try {
      return entry.map(found -> keep(name, parser.apply(found.value())));
    } catch (RuntimeException refused) {
      refuse(name, "allowed: " + allowed);
      return Optional.empty();
    }
  }

  <T> T value(String name, T fallback, String allowed, Function<String, T> parser) {
    return optional(name, allowed, parser).orElseGet(() -> keep(name, fallback));
  }

  <T> T choice(String name, T fallback, List<T> choices) {
    return value(
        name,
        fallback,
        choices.stream().map(Object::toString).collect(Collectors.joining(", ")),
        text ->
            choices.stream()
                .filter(choice -> Given.canonical(choice.toString()).equals(Given.canonical(text)))
                .findFirst()
                .orElseThrow());
  }

  /** A switch, in any of the spellings that MicroProfile Config knows. */
  boolean flag(String name, boolean fallback) {
    return value(
        name,
        fallback,
        "true or false",
        text ->
            switch (text.toLowerCase(Locale.ROOT)) {
              case "true", "on", "yes", "y", "1" -> true;
              case "false", "off", "no", "n", "0" -> false;
              default -> throw new IllegalArgumentException();
            });
  }

  /** A duration above zero. */
  Duration duration(String name, Duration fallback) {
    return value(
        name,
        fallback,
        Durations.ALLOWED + ", above zero",
        text -> Durations.parse(text).filter(duration -> !duration.isZero()).orElseThrow());
  }

  Optional<String> matching(String name, String pattern, String allowed) {
    return optional(name, allowed, text -> require(text, pattern));
  }

  /** A comma-separated list, each item of which has the given form. */
  List<String> list(String name, String pattern, String allowed) {
    return optional(name, allowed + ", separated by commas", text -> split(text, pattern))
        .orElse(List.of());
  }

  Optional<URI> url(String name) {
    return optional(
        name,
        "an http or https URL with a host, and no user or password in it",
        text -> {
          URI url = URI.create(text);
          require(String.valueOf(url.getScheme()), "(?i)https?");
          if (url.getHost() == null || url.getUserInfo() != null || url.getPort() > 65_535) {
            throw new IllegalArgumentException();
          }
          return url;
        });
  }

  /** The names given under a prefix such as {@code delay.}. */
  List<String> family(String prefix) {
    families.add(prefix);
    return given.suffixes(prefix);
  }

  static List<String> split(String text, String pattern) {
    return Arrays.stream(text.split(",", -1))
        .map(String::strip)
        .filter(item -> !item.isEmpty())
        .map(item -> require(item, pattern))
        .toList();
  }

  private static String require(String text, String pattern) {
    if (!text.matches(pattern)) {
      throw new IllegalArgumentException();
    }
    return text;
  }

  private <T> T keep(String name, T value) {
    values.put(
        name,
        value instanceof List<?> items
            ? items.stream().map(String::valueOf).collect(Collectors.joining(","))
            : value.toString());
    return value;
  }

  void refuse(String name, String why) {
    Optional<Given.Entry> entry = given.get(name);
    entry.ifPresent(used::add);
    problems.add(entry.map(Reading::shown).orElse(name) + " is refused; " + why);
  }

  /** Everything that was read, once nothing given is bad or unknown. */
  Map<String, String> finish() {
    List<String> names = new ArrayList<>(known);
    families.forEach(prefix -> names.add(prefix + "*"));
    for (Given.Entry entry : given.all()) {
      if (!used.contains(entry) && !ofLongerFlowName(entry)) {
        problems.add(shown(entry) + " is not a setting; allowed: " + String.join(", ", names));
      }
    }
    if (!problems.isEmpty()) {
      throw new SettingsException(String.join(". ", problems));
    }
    return Map.copyOf(values);
  }

  /** REPRISE_ORDERS_EU_MODE is the mode of a flow orders-eu, not a misspelt setting of orders. */
  private boolean ofLongerFlowName(Given.Entry entry) {
    String name = Given.canonical(entry.shortName());
    return entry.fromEnvironment()
        && (known.stream().anyMatch(setting -> name.endsWith("_" + Given.canonical(setting)))
            || families.stream().anyMatch(prefix -> name.contains("_" + Given.canonical(prefix))));
  }

  private static String shown(Given.Entry entry) {
    String value =
        SECRET.matcher(entry.shortName()).find()
            ? "(hidden)"
            : Text.line(entry.value(), 200)
                .replaceAll("//[^/]*@", "//...@")
                .replaceAll("\\?.+", "?...");
    return Text.line(entry.fullName(), 200) + "=" + value;
  }
}
