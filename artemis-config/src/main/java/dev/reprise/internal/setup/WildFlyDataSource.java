package dev.reprise.internal.setup;

import static dev.reprise.internal.setup.CliScript.child;

import java.util.Map;
import java.util.TreeMap;

/** The CLI commands for an XA datasource. */
final class WildFlyDataSource {
  /** The server module that holds both drivers. */
  static final String MODULE = "dev.reprise.store";

  private static final String SUBSYSTEM = "/subsystem=datasources";

  private WildFlyDataSource() {}

  static void ensure(String name, Database database, CliScript script) {
    if (database instanceof Database.Postgres postgres) {
      driver("reprise-postgresql", "org.postgresql.Driver", Database.Postgres.XA_CLASS, script);
      var attributes = pool(name, "reprise-postgresql", postgres.user(), postgres.password());
      attributes.put(
          "exception-sorter-class-name",
          "org.jboss.jca.adapters.jdbc.extensions.postgres.PostgreSQLExceptionSorter");
      replace(name, attributes, "URL", postgres.urlWithTimeouts(), script);
    } else if (database instanceof Database.H2 h2) {
      driver("reprise-h2", "org.h2.Driver", Database.H2.XA_CLASS, script);
      String unused = Database.H2.UNUSED_CREDENTIAL;
      replace(name, pool(name, "reprise-h2", unused, unused), "File", h2.file().toString(), script);
    }
  }

  private static void driver(String name, String driverClass, String xaClass, CliScript script) {
    script.create(
        child(SUBSYSTEM, "jdbc-driver", name),
        Map.of(
            "driver-name", name,
            "driver-module-name", MODULE,
            "driver-class-name", driverClass,
            "driver-xa-datasource-class-name", xaClass));
  }

  private static Map<String, Object> pool(
      String name, String driver, String user, String password) {
    var attributes = new TreeMap<String, Object>();
    attributes.put("jndi-name", "java:/jdbc/" + name);
    attributes.put("driver-name", driver);
    attributes.put("user-name", user);
    attributes.put("password", password);
    attributes.put("min-pool-size", 1);
    attributes.put("max-pool-size", ServerPlan.JDBC_POOL);
    attributes.put("blocking-timeout-wait-millis", ServerPlan.POOL_WAIT_MILLIS);
    attributes.put("prepared-statements-cache-size", 64);
    // Checking in the background and flushing on the first error spares each message a round trip.
    attributes.put("background-validation", true);
    attributes.put("background-validation-millis", 5_000);
    attributes.put("flush-strategy", "IdleConnections");
    attributes.put(
        "valid-connection-checker-class-name",
        "org.jboss.jca.adapters.jdbc.extensions.novendor.JDBC4ValidConnectionChecker");
    return attributes;
  }

  // Replaced whole, because its driver and its properties cannot be changed in place.
  private static void replace(
      String name,
      Map<String, Object> attributes,
      String property,
      String value,
      CliScript script) {
    String address = child(SUBSYSTEM, "xa-data-source", name);
    script
        .remove(address)
        .line("batch")
        .line(CliScript.add(address, attributes))
        .line(
            CliScript.add(
                child(address, "xa-datasource-properties", property), Map.of("value", value)))
        .line("run-batch");
  }
}
