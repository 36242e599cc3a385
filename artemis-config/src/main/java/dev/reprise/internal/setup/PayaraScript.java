package dev.reprise.internal.setup;

import static dev.reprise.internal.setup.Quoting.quoted;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * An {@code asadmin multimode} script that can run again: creating what exists fails harmlessly,
 * and the values are set afterwards.
 */
public final class PayaraScript {
  /** The name under which the Artemis resource adapter is deployed. */
  public static final String ADAPTER = "artemis";

  private static final String CONFIG = "configs.config.server-config.";

  private final StringBuilder text = new StringBuilder();

  /** The whole set-up of a domain. It takes effect with the domain's next start. */
  public static PayaraScript of(ServerPlan plan, RemoteBroker broker, Path rar) {
    var script = new PayaraScript();
    script.containers(plan.nodeId());
    script.adapter(broker, rar);
    new TreeMap<>(plan.databases()).forEach(script::dataSource);
    return script.names(plan.destinations());
  }

  /** Adds the JNDI names of the destinations. */
  public PayaraScript names(Destinations destinations) {
    for (Lookup lookup : destinations.lookups()) {
      line(
          "create-admin-object --raname %s --restype jakarta.jms.%s --property Address=unset %s"
              .formatted(ADAPTER, lookup.topic() ? "Topic" : "Queue", quoted(lookup.jndiName())));
      set(
          "resources.admin-object-resource." + lookup.jndiName().replace(".", "\\.") + ".property.",
          Map.of("Address", lookup.address()));
    }
    return this;
  }

  /** Adds system properties, or changes their values. */
  public PayaraScript systemProperties(Map<String, String> properties) {
    String pairs =
        new TreeMap<>(properties)
            .entrySet().stream()
                .map(each -> each.getKey() + "=" + each.getValue().replaceAll("[\\\\:=]", "\\\\$0"))
                .collect(joining(":"));
    return properties.isEmpty() ? this : line("create-system-properties " + quoted(pairs));
  }

  public PayaraScript line(String line) {
    text.append(line).append('\n');
    return this;
  }

  private void containers(String nodeId) {
    line("# Transactions: an id of this server's own, and recovery at start and within seconds.");
    set(
        CONFIG + "transaction-service.",
        Map.of(
            "automatic-recovery",
            true,
            "retry-timeout-in-seconds",
            ServerPlan.RECOVERY_SECONDS,
            "property.xa-servername",
            nodeId,
            "property.pending-txn-cleanup-interval",
            ServerPlan.RECOVERY_SECONDS));
    line("# Pools; timers that outlive a failure; the adapter's classes for every application.");
    set(
        CONFIG,
        Map.of(
            "mdb-container.max-pool-size",
            ServerPlan.BEAN_POOL,
            "ejb-container.ejb-timer-service.property.reschedule-failed-timer",
            true,
            "connector-service.class-loading-policy",
            "global"));
    systemProperties(
        Map.of(
            "activemq.artemis.client.global.thread.pool.max.size", "" + ServerPlan.CLIENT_THREADS));
  }

  private void adapter(RemoteBroker broker, Path rar) {
    var parameters = new StringBuilder("host=" + broker.host() + ";port=" + broker.port());
    broker
        .tlsParameters()
        .forEach(
            (name, value) -> {
              if (value.matches(".*[,;=].*")) {
                throw new SetupException("The adapter cannot take , ; or = in its " + name);
              }
              parameters.append(";" + name + "=" + value);
            });
    line("# The broker.");
    line("create-resource-adapter-config " + ADAPTER);
    set(
        "resources.resource-adapter-config." + ADAPTER + ".property.",
        Map.of(
            "ConnectionParameters", parameters,
            "UserName", broker.user(),
            "Password", broker.password(),
            "ReconnectAttempts", RemoteBroker.RECONNECT_FOR_EVER,
            "RetryInterval", RemoteBroker.RETRY_MILLIS,
            "CallTimeout", RemoteBroker.CALL_MILLIS,
            "CallFailoverTimeout", RemoteBroker.CALL_FAILOVER_MILLIS,
            "ConnectionTTL", RemoteBroker.CONNECTION_TTL_MILLIS,
            "ClientFailureCheckPeriod", RemoteBroker.PING_MILLIS));
    line("deploy --name " + ADAPTER + " " + quoted(rar.toString()));
    line(
        "create-connector-connection-pool --raname %s --connectiondefinition %s reprise-jms"
            .formatted(ADAPTER, "org.apache.activemq.artemis.ra.ActiveMQRAConnectionFactory"));
    // Recovery goes through this pool, and signs in with the pool's own credentials.
    set(
        "resources.connector-connection-pool.reprise-jms.",
        Map.of(
            "transaction-support",
            "XATransaction",
            "steady-pool-size",
            0,
            "max-pool-size",
            ServerPlan.JMS_POOL,
            "max-wait-time-in-millis",
            ServerPlan.POOL_WAIT_MILLIS,
            "property.UserName",
            broker.user(),
            "property.Password",
            broker.password()));
    line("create-connector-resource --poolname reprise-jms jms/reprise");
  }

  private void dataSource(String name, Database database) {
    var values = new TreeMap<String, Object>();
    if (database instanceof Database.Postgres postgres) {
      values.put("datasource-classname", Database.Postgres.XA_CLASS);
      values.put("property.URL", postgres.urlWithTimeouts());
      values.put("property.User", postgres.user());
      values.put("property.Password", postgres.password());
    } else if (database instanceof Database.H2 h2) {
      values.put("datasource-classname", Database.H2.XA_CLASS);
      values.put("property.File", h2.file());
      values.put("property.User", Database.H2.UNUSED_CREDENTIAL);
      values.put("property.Password", Database.H2.UNUSED_CREDENTIAL);
    }
    values.put("steady-pool-size", 1);
    values.put("max-pool-size", ServerPlan.JDBC_POOL);
    values.put("max-wait-time-in-millis", ServerPlan.POOL_WAIT_MILLIS);
    values.put("connection-validation-method", "custom-validation");
    values.put(
        "validation-classname", "org.glassfish.api.jdbc.validation.JDBC40ConnectionValidation");
    values.put("validate-atmost-once-period-in-seconds", 1);
    String pool = name + "-jdbc";
    line("# The datasource jdbc/" + name + ".");
    line(
        "create-jdbc-connection-pool --restype javax.sql.XADataSource --datasourceclassname %s %s"
            .formatted(values.get("datasource-classname"), pool));
    set("resources.jdbc-connection-pool." + pool + ".", values);
    set(
        "resources.jdbc-connection-pool." + pool + ".",
        Map.of("is-connection-validation-required", true));
    line("create-jdbc-resource --connectionpoolid " + pool + " jdbc/" + name);
  }

  private void set(String prefix, Map<String, ?> values) {
    // Backwards, so that a validation class is named before the method that needs it.
    new TreeMap<>(values)
        .descendingMap()
        .forEach((name, value) -> line("set " + quoted(prefix + name + "=" + value)));
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
