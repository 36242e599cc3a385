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

  /** Queues, address settings and JNDI names for the embedded broker, from its next start. */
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
        script.systemProperty(addressProperty(other.address(), "routingTypes"), "MULTICAST");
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

  // A jms-queue gets the prefix on the broker. A core queue resource would not, but WildFly deletes
  // that, with its messages, at every shutdown. So the broker is told of any other name directly.
  private static void create(String name, CliScript script) {
    if (name.startsWith(JMS_PREFIX)) {
      String own = name.substring(JMS_PREFIX.length());
      script.create(
          child(BROKER, "jms-queue", own), Map.of("entries", List.of("java:/jms/queue/" + own)));
    } else {
      script
          .systemProperty(addressProperty(name, "routingTypes"), "ANYCAST")
          .systemProperty(
              addressProperty(name, "queueConfigs.\"" + name + "\".routingType"), "ANYCAST");
    }
  }

  /** The name of a system property that Artemis reads as it starts. */
  private static String addressProperty(String address, String rest) {
    return "brokerconfig.addressConfigurations.\"" + address + "\"." + rest;
  }
}
