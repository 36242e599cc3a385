package dev.reprise.internal.setup;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The least that Reprise and its producers must be allowed on the broker. */
public final class BrokerRights {
  /** Enough to retry, dead-letter, keep order and pause. */
  public static final String ROLE = "reprise";

  /** Optional: lets Reprise verify address settings and set an unreadable message aside. */
  public static final String MANAGING_ROLE = "reprise-manage";

  /** The administrators' role of a stock broker. An exact match hides the rights on {@code #}. */
  public static final String ADMIN_ROLE = "amq";

  private static final List<String> USE = List.of("send", "consume", "browse");
  private static final List<String> TEMPORARY =
      List.of("createAddress", "deleteAddress", "createNonDurableQueue", "deleteNonDurableQueue");
  private static final List<String> DURABLE = List.of("createDurableQueue", "deleteDurableQueue");
  private static final List<String> ALL =
      Stream.of(USE, TEMPORARY, DURABLE, List.of("manage")).flatMap(List::stream).toList();

  private BrokerRights() {}

  /** The {@code security-settings} section of a {@code broker.xml}. */
  public static String xml(Destinations destinations) {
    return xml(destinations, new LinkedHashMap<>());
  }

  /** The same for a new broker, where the administrators have no rights yet. */
  static String xmlWithAdministrators(Destinations destinations) {
    var rights = new LinkedHashMap<String, Map<String, String>>();
    grant(rights, "#", ADMIN_ROLE, List.of());
    return xml(destinations, rights);
  }

  private static String xml(Destinations destinations, Map<String, Map<String, String>> rights) {
    destinations.queues().forEach(queue -> grant(rights, queue.name(), ROLE, USE));
    for (Flow flow : destinations.flows()) {
      grant(rights, flow.main().name(), flow.name() + "-producer", List.of("send"));
    }
    for (Lookup other : destinations.others()) {
      grant(rights, other.address(), ROLE, USE);
      if (other.topic()) {
        grant(rights, other.address(), ROLE, TEMPORARY);
        grant(rights, other.address(), ROLE, DURABLE);
      }
    }
    grant(rights, "activemq.management", MANAGING_ROLE, List.of("send", "manage"));
    grant(rights, "reprise.reply.#", MANAGING_ROLE, TEMPORARY);
    grant(rights, "reprise.reply.#", MANAGING_ROLE, List.of("send", "consume"));
    return BrokerXml.section(
        "security-settings", rights.entrySet().stream().map(BrokerRights::setting));
  }

  private static void grant(
      Map<String, Map<String, String>> rights, String match, String role, List<String> types) {
    if (!rights.containsKey(match)) {
      var admin = new LinkedHashMap<String, String>();
      ALL.forEach(type -> admin.put(type, ADMIN_ROLE));
      rights.put(match, admin);
    }
    for (String type : types) {
      rights.get(match).merge(type, role, (earlier, added) -> earlier + "," + added);
    }
  }

  private static String setting(Map.Entry<String, Map<String, String>> match) {
    var xml = new StringBuilder();
    xml.append("  <security-setting match=\"%s\">\n".formatted(BrokerXml.escape(match.getKey())));
    match
        .getValue()
        .forEach(
            (type, roles) ->
                xml.append(
                    "    <permission type=\"%s\" roles=\"%s\"/>\n"
                        .formatted(type, BrokerXml.escape(roles))));
    return xml.append("  </security-setting>\n").toString();
  }
}
