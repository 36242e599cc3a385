package dev.reprise.internal.setup;

import static dev.reprise.internal.setup.CliScript.child;

import java.util.List;
import java.util.Map;

/** The CLI commands for the destinations of an application on WildFly. */
public final class WildFlyQueues {
  public static final String MESSAGING = "/subsystem=messaging-activemq";
  public static final String BROKER = MESSAGING + "/server=default";

  private static final String JMS_PREFIX = "jms.queue.";

  private WildFlyQueues() {}

  /** Queues, address settings and JNDI names for the embedded broker. */
  public static CliScript embedded(Destinations destinations, CliScript script) {
    for (Queue queue : destinations.queues()) {
      script.ensure(
          child(BROKER, "address-setting", queue.name()),
          Map.of(
              "max-delivery-attempts", queue.maxDeliveries(),
              "redelivery-delay", 0,
              "dead-letter-address", queue.overflow(),
              "expiry-address", queue.overflow(),
              "expiry-delay", -1,
              "address-full-policy", "PAGE",
              "max-size-bytes", queue.memoryBytes(),
              "page-size-bytes", Queue.PAGE_BYTES,
              "max-read-page-bytes", queue.memoryBytes()));
      create(queue.name(), script);
    }
    for (Lookup other : destinations.others()) {
      if (other.topic()) {
        // WildFly has no resource for a bare address, so a queue that takes nothing holds it.
        script.create(
            child(BROKER, "queue", other.address()),
            Map.of(
                "queue-address", other.address(), "filter", "1 = 0", "routing-type", "MULTICAST"));
      } else {
        create(other.address(), script);
      }
    }
    return names(destinations, script);
  }

  /** Only the JNDI names, for queues on an external broker. */
  public static CliScript names(Destinations destinations, CliScript script) {
    for (Lookup lookup : destinations.lookups()) {
      // The resource is named for its queue. An alias can follow a flow to another queue.
      String own = "java:/artemis/" + lookup.address();
      String type = lookup.topic() ? "external-jms-topic" : "external-jms-queue";
      script
          .create(
              child(MESSAGING, type, lookup.address()),
              Map.of("entries", List.of(own), "enable-amq1-prefix", false))
          .alias("java:/" + lookup.jndiName(), own);
    }
    return script;
  }

  // A jms-queue gets the prefix on the broker, so any other name must be a core queue. A name with
  // the prefix must not: WildFly does not boot with both resources for one queue.
  private static void create(String name, CliScript script) {
    if (name.startsWith(JMS_PREFIX)) {
      String own = name.substring(JMS_PREFIX.length());
      script.create(
          child(BROKER, "jms-queue", own), Map.of("entries", List.of("java:/jms/queue/" + own)));
    } else {
      script.create(
          child(BROKER, "queue", name),
          Map.of("queue-address", name, "durable", true, "routing-type", "ANYCAST"));
    }
  }
}
