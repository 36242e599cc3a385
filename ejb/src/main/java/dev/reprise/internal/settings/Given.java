package dev.reprise.internal.settings;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The values given for one flow, by short name. Names are compared as environment variables spell
 * them, so {@code reprise.orders.body-count} and {@code REPRISE_ORDERS_BODY_COUNT} are one setting.
 */
final class Given {
  /** One value, with the name as it was written and that name less its prefix. */
  record Entry(String fullName, String shortName, String value) {
    boolean fromEnvironment() {
      return fullName.startsWith("REPRISE_");
    }
  }

  private final Map<String, Entry> entries = new TreeMap<>();

  /** Later arguments win: the bean's defaults, then those for all flows, then the flow's own. */
  Given(String flow, List<String> beanDefaults, Map<String, String> configured) {
    for (String pair : beanDefaults) {
      String[] parts = pair.split("=", 2);
      put("@Retried default " + parts[0], parts[0].strip(), parts.length > 1 ? parts[1] : "");
    }
    for (String scope : List.of("defaults", flow)) {
      String dotted = "reprise." + scope + ".";
      configured.forEach(
          (name, value) -> {
            if (name.regionMatches(true, 0, dotted, 0, dotted.length())) {
              put(name, name.substring(dotted.length()), value);
            } else if (name.startsWith(canonical(dotted))) {
              String rest = name.substring(dotted.length()).toLowerCase(Locale.ROOT);
              put(name, rest.replace('_', '-'), value);
            }
          });
    }
  }

  static String canonical(String name) {
    return name.strip().toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
  }

  private void put(String fullName, String shortName, String value) {
    if (!value.isBlank()) {
      entries.put(canonical(shortName), new Entry(fullName, shortName.strip(), value.strip()));
    }
  }

  Optional<Entry> get(String shortName) {
    return Optional.ofNullable(entries.get(canonical(shortName)));
  }

  /** What follows {@code prefix} in each name that has it. */
  List<String> suffixes(String prefix) {
    return entries.entrySet().stream()
        .filter(entry -> entry.getKey().startsWith(canonical(prefix)))
        .map(entry -> entry.getValue().shortName().substring(prefix.length()))
        .toList();
  }

  Collection<Entry> all() {
    return entries.values();
  }
}
