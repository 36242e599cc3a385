package dev.reprise.internal.launch;

import static dev.reprise.internal.setup.CliScript.child;
import static dev.reprise.internal.setup.WildFlyQueues.BROKER;

import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.CliScript;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a WildFly of Reprise's own gets on top of the set-up: fewer ports, a quicker start. */
final class WildFlyTrim {
  private static final Map<String, String> UNUSED =
      new TreeMap<>(
          Map.of(
              "iiop-openjdk", "org.wildfly.iiop-openjdk",
              "webservices", "org.jboss.as.webservices",
              "jsf", "org.jboss.as.jsf",
              "batch-jberet", "org.wildfly.extension.batch.jberet",
              "jdr", "org.jboss.as.jdr",
              "pojo", "org.jboss.as.pojo",
              "sar", "org.jboss.as.sar",
              "elytron-oidc-client", "org.wildfly.extension.elytron-oidc-client",
              "microprofile-jwt-smallrye", "org.wildfly.extension.microprofile.jwt-smallrye",
              "metrics", "org.wildfly.extension.metrics"));
  private static final List<String> RIGHTS =
      List.of(
          "send",
          "consume",
          "manage",
          "create-durable-queue",
          "delete-durable-queue",
          "create-non-durable-queue",
          "delete-non-durable-queue");

  // WildFly does not see that a core queue can be a dead-letter or an expiry address, and calls its
  // Artemis modules private.
  private static final String FALSE_ALARMS = "not(match(\"WFLYMSGAMQ007[12]|WFLYSRV0018\"))";

  // Without colours, whose last escape would come before the next line that ./run prints.
  private static final String PATTERN = "%d{HH:mm:ss,SSS} %-5p %s%e%n";

  /** The same for logging.properties, which is in force while the server boots. */
  static final String BOOT_LOGGING =
      """

      handler.CONSOLE.level=WARN
      handler.CONSOLE.filter=%s
      formatter.COLOR-PATTERN.pattern=%s
      """
          .formatted(FALSE_ALARMS, PATTERN);

  private WildFlyTrim() {}

  static CliScript add(CliScript script, boolean embeddedBroker) {
    script
        .remove("/subsystem=ejb3/service=iiop")
        .remove("/subsystem=undertow/server=default-server/https-listener=https")
        .remove("/subsystem=elytron/server-ssl-context=applicationSSC")
        .remove("/subsystem=elytron/key-manager=applicationKM")
        .remove("/subsystem=elytron/key-store=applicationKS");
    UNUSED.forEach(
        (subsystem, extension) ->
            script.remove("/subsystem=" + subsystem).remove("/extension=" + extension));
    if (embeddedBroker) {
      var rights = new TreeMap<String, Boolean>();
      RIGHTS.forEach(right -> rights.put(right, true));
      script.create(
          child(child(BROKER, "security-setting", "#"), "role", BrokerRights.ADMIN_ROLE), rights);
    } else {
      script
          .write(
              "/subsystem=ee/service=default-bindings",
              Map.of("jms-connection-factory", "java:/jms/reprise"))
          .remove(BROKER);
    }
    script.alias("java:/mail/reprise", "java:jboss/mail/Default");
    // The terminal shows Reprise's lines and the server's warnings; the log file has everything.
    return script
        .write("/subsystem=logging/pattern-formatter=COLOR-PATTERN", Map.of("pattern", PATTERN))
        .write(
            "/subsystem=logging/console-handler=CONSOLE",
            Map.of("level", "WARN", "filter-spec", FALSE_ALARMS))
        .create(
            "/subsystem=logging/console-handler=REPRISE",
            Map.of("named-formatter", "COLOR-PATTERN", "filter-spec", "levels(INFO)"))
        .create("/subsystem=logging/logger=dev.reprise", Map.of("handlers", List.of("REPRISE")));
  }
}
