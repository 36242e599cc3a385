package dev.reprise.it.harness;

import dev.reprise.internal.launch.ArtemisProcess;
import dev.reprise.internal.launch.Node;
import dev.reprise.internal.launch.NodeSpec;
import dev.reprise.internal.launch.PayaraNode;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.ScratchPostgres;
import dev.reprise.internal.launch.Service;
import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.launch.WildFlyNode;
import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Database;
import dev.reprise.internal.setup.PayaraScript;
import dev.reprise.internal.setup.ServerPlan;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The processes that the Maven profiles ask for, each with no data. */
final class Servers {
  static final String SERVER = System.getProperty("it.server", "wildfly");
  static final String STORE = System.getProperty("it.store", "h2");
  static final Ports PORTS = new Ports(Integer.getInteger("it.port-offset", 1000));
  static final Path DIR = Checkout.root().resolve("it/target/" + SERVER + "-" + STORE);

  // Most of a test server's life is its start, which the optimizing compiler only slows.
  private static final List<String> JVM =
      List.of("-Xms256m", "-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC");

  final String password = StateFiles.remembered(DIR.resolve("password"), User::newPassword);
  final User tester = new User("tester", password, List.of(BrokerRights.ADMIN_ROLE));
  final User reprise =
      new User("reprise", password, List.of(BrokerRights.ROLE, BrokerRights.MANAGING_ROLE));
  final ArtemisProcess artemis;
  final ScratchPostgres postgres;
  final Node node;

  Servers(URI erp) throws IOException {
    Declared declared = Declared.read(erp, password);
    StateFiles.deleteTree(DIR.resolve("broker"));
    artemis =
        SERVER.equals("wildfly")
            ? null
            : new ArtemisProcess(DIR.resolve("broker"), PORTS, JVM, password);
    if (artemis != null) {
      artemis.provision(declared.destinations(), List.of(tester, reprise));
    }
    postgres = STORE.equals("postgres") ? new ScratchPostgres(PORTS, password) : null;
    var users = new ArrayList<>(List.of(tester));
    users.addAll(declared.users());
    var spec =
        new NodeSpec(
            DIR.resolve("node"),
            PORTS,
            declared.destinations(),
            artemis == null ? null : artemis.overTls(reprise),
            Map.of(ServerPlan.STORE, database(ServerPlan.STORE), "witness", database("witness")),
            users,
            properties(declared),
            JVM);
    node = SERVER.equals("payara") ? new PayaraNode(spec) : new WildFlyNode(spec);
  }

  /** In the order in which they start. */
  List<Service> all() {
    return Stream.<Service>of(postgres, artemis, node).filter(Objects::nonNull).toList();
  }

  void startAfresh() throws IOException {
    if (postgres != null) {
      postgres.start();
      node.spec().databases().keySet().forEach(postgres::create);
    }
    if (artemis != null) {
      artemis.start();
    }
    provisionNode();
    node.start();
  }

  /** Provisioning takes longer than most tests, so its result is kept for the next run. */
  private void provisionNode() throws IOException {
    Path dir = node.spec().dir();
    Path kept = DIR.resolve("provisioned");
    Path fingerprint = DIR.resolve("fingerprint");
    StateFiles.deleteTree(dir);
    String wanted = node.fingerprint();
    if (Files.exists(fingerprint) && Files.readString(fingerprint).equals(wanted)) {
      StateFiles.deleteTree(dir);
      StateFiles.copyTree(kept, dir);
      node.provision();
    } else {
      Files.deleteIfExists(fingerprint);
      node.provision();
      StateFiles.deleteTree(kept);
      StateFiles.copyTree(dir, kept);
      StateFiles.writePrivate(fingerprint, wanted);
    }
  }

  private Database database(String name) {
    return postgres == null
        ? new Database.H2(DIR.resolve("node/databases/" + name))
        : postgres.database(name);
  }

  private static Map<String, String> properties(Declared declared) {
    var properties = new TreeMap<>(declared.properties());
    if (SERVER.equals("payara")) {
      // The adapter of each MDB that names none.
      properties.put("com.sun.enterprise.connectors.inbound.ramid", PayaraScript.ADAPTER);
    } else {
      properties.put("jboss.mail.server.host", Ports.HOST);
      properties.put("jboss.mail.server.port", Integer.toString(PORTS.mail()));
    }
    return properties;
  }
}
