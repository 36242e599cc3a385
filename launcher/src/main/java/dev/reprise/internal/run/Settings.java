package dev.reprise.internal.run;

import dev.reprise.internal.launch.WildFlyNode;
import dev.reprise.internal.launch.Xml;
import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.settings.Tier;
import dev.reprise.internal.setup.Destinations;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.w3c.dom.Element;

/**
 * The settings that the server will see.
 *
 * @param given by this command, which win over the others
 * @param all those, the ones kept from WildFly's admin console, and the environment's
 */
record Settings(Map<String, String> given, Map<String, String> all) {
  static final String FLOW = "orders";
  static final String ENDPOINT = "reprise.orders.endpoint";

  private static final String STORED = "/server/system-properties/property";

  /** Refuses a bad or unknown one. */
  static Settings read(DataDirectory dir, Map<String, String> given) throws IOException {
    var all = new LinkedHashMap<>(System.getenv());
    Path file = configuration(dir);
    if (Files.exists(file)) {
      for (Element property : new Xml(file).select(STORED)) {
        // Only the server can resolve an expression, and other flows are other applications'.
        if (property.getAttribute("name").matches("reprise\\.(orders|defaults)\\..*")
            && !property.getAttribute("value").contains("${")) {
          all.put(property.getAttribute("name"), property.getAttribute("value"));
        }
      }
    }
    all.putAll(given);
    var settings = new Settings(given, all);
    var unused = settings.destinations();
    return settings;
  }

  Destinations destinations() {
    return Destinations.of(List.of(FLOW), all);
  }

  boolean hasEndpoint() {
    return FlowSettings.of(FLOW, all).values().containsKey("endpoint");
  }

  /**
   * Points the flow at the sample ERP, and makes the delays that nobody has set 2 s, 4 s and on.
   */
  Settings forDemo(URI erp) {
    var added = new LinkedHashMap<String, String>();
    added.put(ENDPOINT, erp.toString());
    int seconds = 0;
    for (Tier tier : FlowSettings.of(FLOW, all).tiers()) {
      seconds += 2;
      String delay = "delay." + tier.name();
      boolean isLong = tier.delay().toSeconds() > seconds;
      if (isLong && all.keySet().stream().noneMatch(name -> name.endsWith("." + delay))) {
        added.put("reprise.orders." + delay, seconds + "s");
      }
    }
    return new Settings(plus(given, added), plus(all, added));
  }

  /** WildFly would let a value kept from its admin console override the command line's. */
  void dropOverridden(DataDirectory dir) throws IOException {
    var xml = new Xml(configuration(dir));
    List<Element> overridden =
        xml.select(STORED).stream()
            .filter(property -> given.containsKey(property.getAttribute("name")))
            .toList();
    if (!overridden.isEmpty()) {
      overridden.forEach(Xml::remove);
      xml.save();
    }
  }

  private static Path configuration(DataDirectory dir) throws IOException {
    return WildFlyNode.install(dir.server()).configurationFile();
  }

  private static Map<String, String> plus(Map<String, String> base, Map<String, String> more) {
    var sum = new LinkedHashMap<>(base);
    sum.putAll(more);
    return sum;
  }
}
