package dev.reprise.internal.broker;

import dev.reprise.internal.settings.FlowSettings;
import dev.reprise.internal.text.Text;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the broker's settings say of a flow's safety.
 *
 * @param problems each setting that could lose or reorder a message, with its fix
 * @param unverified what could not be read, and the right that would allow it
 */
public record AddressCheck(List<String> problems, List<String> unverified) {
  /** A crash counts a delivery for each prefetched message, so a low limit hits bystanders. */
  private static final int FEWEST_DELIVERIES = 10;

  /** Reads the settings. The session must be outside any transaction. */
  public static AddressCheck of(BrokerSession session, FlowSettings settings) {
    List<String> problems = new ArrayList<>();
    try (Management management = new Management(session)) {
      Map.of(
              "persistenceEnabled", "persistence-enabled",
              "journalSyncTransactional", "journal-sync-transactional")
          .forEach(
              (attribute, setting) -> {
                if (BrokerException.unless(() -> management.attribute("broker", attribute))
                    .equals(JsonValue.FALSE)) {
                  problems.add(
                      "The broker could lose messages in a crash: set " + setting + "=true");
                }
              });
      for (String queue : QueueCheck.needed(settings)) {
        JsonObject address =
            management.invokeForObject("broker", "getAddressSettingsAsJSON", queue);
        faults(queue, address, settings)
            .forEach(fault -> problems.add("The address " + queue + " " + fault));
      }
      return new AddressCheck(problems, List.of());
    } catch (Exception unreadable) {
      return new AddressCheck(
          problems,
          List.of(
              "The journal and address settings are unverified: reading them needs %s (%s)"
                  .formatted(Management.RIGHT, Text.rootCause(unreadable))));
    }
  }

  static List<String> faults(String queue, JsonObject address, FlowSettings settings) {
    String dlq = settings.queues().dlq();
    boolean main = queue.equals(settings.queues().main());
    boolean ordered = settings.mode().keyed() && (main || queue.equals(settings.listenerQueue()));
    boolean backstop = main && !ordered;
    int deliveries = address.getInt("maxDeliveryAttempts", 10);
    Map<String, Boolean> faults = new LinkedHashMap<>();
    faults.put(
        "drops messages when full: set address-full-policy=PAGE",
        address.getString("addressFullMessagePolicy", "").equals("DROP"));
    faults.put(
        "drops messages at its page limit: set page-full-policy=FAIL",
        address.getString("pageFullMessagePolicy", "").equals("DROP"));
    faults.put("has a delivery limit: set max-delivery-attempts=-1", !backstop && deliveries > 0);
    faults.put(
        "gives up too soon: set max-delivery-attempts to at least " + FEWEST_DELIVERIES,
        backstop && deliveries > 0 && deliveries < FEWEST_DELIVERIES);
    faults.put(
        "does not dead-letter to the flow's DLQ: set dead-letter-address=" + dlq,
        backstop
            && deliveries > 0
            && !dlq.equals(address.getString("deadLetterAddress", address.getString("DLA", ""))));
    faults.put(
        "does not expire to the flow's DLQ: set expiry-address=" + dlq,
        main && !dlq.equals(address.getString("expiryAddress", "")));
    faults.put(
        "gives messages a time to live: set expiry-delay, min-expiry-delay and max-expiry-delay to -1",
        !main
            && Stream.of("expiryDelay", "maxExpiryDelay")
                .anyMatch(name -> isPositive(address, name)));
    faults.put(
        "delays redelivery, which lets later messages overtake: set redelivery-delay=0",
        (main || ordered) && isPositive(address, "redeliveryDelay"));
    return faults.entrySet().stream().filter(Map.Entry::getValue).map(Map.Entry::getKey).toList();
  }

  private static boolean isPositive(JsonObject address, String name) {
    return address.get(name) instanceof JsonNumber number && number.longValue() > 0;
  }
}
