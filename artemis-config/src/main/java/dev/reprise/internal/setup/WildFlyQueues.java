package dev.reprise.internal.setup;

import static dev.reprise.internal.setup.CliScript.child;

import java.util.List;
import java.util.Map;

/** The CLI commands for the destinations of an application on WildFly. */
public final class WildFlyQueues {
  public static final String MESSAGING = "/subsystem=messaging-activemq";
  public static final String BROKER = MESSAGING + "/server=default";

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
      create(queue.name(), "ANYCAST", script);
    }
    for (Lookup other : destinations.others()) {
      // WildFly has no resource for a bare address, so a topic's is held by a queue that is empty.
      create(other.address(), other.topic() ? "MULTICAST" : "ANYCAST", script);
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

  // A core queue, because a jms-queue would be named jms.queue.<name> on the broker.
  private static void create(String name, String routing, CliScript script) {
    script.create(
        child(BROKER, "queue", name),
        routing.equals("ANYCAST")
            ? Map.of("queue-address", name, "durable", true, "routing-type", routing)
            : Map.of("queue-address", name, "filter", "1 = 0", "routing-type", routing));
  }
}
