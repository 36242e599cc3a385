package dev.reprise.internal.setup;

import static dev.reprise.internal.setup.CliScript.child;
import static dev.reprise.internal.setup.WildFlyQueues.BROKER;
import static dev.reprise.internal.setup.WildFlyQueues.MESSAGING;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The whole set-up of a WildFly that starts from {@code standalone-full.xml}. */
public final class WildFlyScript {
  public static final int BROKER_PORT = 61616;
  public static final String SOCKETS = "/socket-binding-group=standard-sockets";

  private static final String FACTORY = "java:/jms/reprise";
  private static final String EJB = "/subsystem=ejb3";

  /** Past this all queues page, however many flows there are. It is half of the stock heap. */
  private static final long BROKER_MEMORY_BYTES = 256L << 20;

  private WildFlyScript() {}

  /** For the embedded broker, whose journal is on a disk that syncs in {@code syncNanos}. */
  public static CliScript embedded(ServerPlan plan, long syncNanos) {
    CliScript script = common(plan);
    script
        .line("# The broker. WildFly calls the time-out milliseconds, but it is nanoseconds.")
        .write(
            BROKER,
            Map.of(
                "journal-buffer-timeout",
                syncNanos,
                "global-max-memory-size",
                BROKER_MEMORY_BYTES,
                "journal-sync-transactional",
                true,
                "journal-sync-non-transactional",
                true))
        .create(SOCKETS + "/socket-binding=reprise", Map.of("port", BROKER_PORT))
        .ensure(
            BROKER + "/remote-acceptor=reprise",
            Map.of("socket-binding", "reprise", "params", Map.of("protocols", "CORE,AMQP,STOMP")))
        .write(BROKER + "/pooled-connection-factory=activemq-ra", pool())
        .alias(FACTORY, "java:/JmsXA");
    // With the server stopped, this leaves the queue and its messages in the journal.
    plan.destinations().queues().forEach(it -> script.remove(child(BROKER, "queue", it.name())));
    return WildFlyQueues.embedded(plan.destinations(), script);
  }

  /** For an external broker, which becomes that of every MDB that names no adapter. */
  public static CliScript external(ServerPlan plan, RemoteBroker broker) {
    var factory = new TreeMap<String, Object>(pool());
    factory.put("connectors", List.of("reprise"));
    factory.put("entries", List.of(FACTORY));
    factory.put("transaction", "xa");
    factory.put("user", broker.user());
    factory.put("password", broker.password());
    factory.put("enable-amq1-prefix", false);
    factory.put("reconnect-attempts", RemoteBroker.RECONNECT_FOR_EVER);
    // The stock value is for ever, so that a server would not finish starting without its broker.
    factory.put("initial-connect-attempts", 1);
    factory.put("retry-interval", RemoteBroker.RETRY_MILLIS);
    factory.put("call-timeout", RemoteBroker.CALL_MILLIS);
    factory.put("call-failover-timeout", RemoteBroker.CALL_FAILOVER_MILLIS);
    factory.put("connection-ttl", RemoteBroker.CONNECTION_TTL_MILLIS);
    factory.put("client-failure-check-period", RemoteBroker.PING_MILLIS);
    // The broker may announce an address that is right only on its own network.
    factory.put("use-topology-for-load-balancing", false);
    CliScript script = common(plan);
    script
        .line("# The broker.")
        .remove(CliScript.binding(FACTORY))
        .ensure(
            SOCKETS + "/remote-destination-outbound-socket-binding=reprise-broker",
            Map.of("host", broker.host(), "port", broker.port()))
        .ensure(
            MESSAGING + "/remote-connector=reprise",
            Map.of("socket-binding", "reprise-broker", "params", broker.tlsParameters()))
        .ensure(MESSAGING + "/pooled-connection-factory=reprise", factory)
        .write(EJB, Map.of("default-resource-adapter-name", "reprise"));
    return WildFlyQueues.names(plan.destinations(), script);
  }

  private static Map<String, Object> pool() {
    return Map.of("max-pool-size", ServerPlan.JMS_POOL);
  }

  private static CliScript common(ServerPlan plan) {
    var script = new CliScript();
    script
        .line("# Transactions: an id of this server's own, and recovery within seconds.")
        .write("/subsystem=transactions", Map.of("node-identifier", plan.nodeId()))
        .systemProperty(
            "RecoveryEnvironmentBean.periodicRecoveryPeriod", ServerPlan.RECOVERY_SECONDS)
        .systemProperty("RecoveryEnvironmentBean.recoveryBackoffPeriod", 1)
        .systemProperty(
            "JTAEnvironmentBean.orphanSafetyInterval", ServerPlan.RECOVERY_SECONDS * 1000)
        .line("# Pools. The stock ones follow the number of cores, not the number of sessions.")
        .write(MESSAGING, Map.of("global-client-thread-pool-max-size", ServerPlan.CLIENT_THREADS));
    for (String beans : List.of("mdb-strict-max-pool", "slsb-strict-max-pool")) {
      String address = child(EJB, "strict-max-bean-instance-pool", beans);
      script
          .line(address + ":undefine-attribute(name=derive-size)")
          .write(address, Map.of("max-pool-size", ServerPlan.BEAN_POOL));
    }
    script.line("# Datasources.");
    new TreeMap<>(plan.databases())
        .forEach((name, database) -> WildFlyDataSource.ensure(name, database, script));
    return script;
  }
}
