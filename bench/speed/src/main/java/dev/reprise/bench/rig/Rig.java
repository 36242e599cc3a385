package dev.reprise.bench.rig;

import dev.reprise.internal.launch.ArtemisProcess;
import dev.reprise.internal.launch.Node;
import dev.reprise.internal.launch.NodeSpec;
import dev.reprise.internal.launch.PayaraNode;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.ScratchPostgres;
import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.launch.WildFlyNode;
import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.PayaraScript;
import dev.reprise.internal.setup.ServerPlan;
import dev.reprise.internal.setup.SetupException;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One Artemis, one PostgreSQL and one application server, set up as for users, with no data. */
public final class Rig implements AutoCloseable {
  public static final String WITNESS = "witness";
  public static final List<String> JVM = List.of("-Xms1g", "-Xmx1g", "-XX:+UseParallelGC");

  /** The peers get a flow's queues too, and so the same address settings. */
  private static final List<String> FLOWS =
      List.of(
          "orders",
          "batch15",
          "each15",
          "each64",
          "ordered15",
          "ordered64",
          "plain15",
          "plain64",
          "peer");

  private final Path dir;
  private final User user;
  private final ArtemisProcess artemis;
  private final ScratchPostgres postgres;
  private final Node node;
  private final Queues queues;
  private final Endpoint endpoint;

  /** The kind of application server. */
  public enum Server {
    WILDFLY,
    PAYARA
  }

  public Rig(Server server, Ports ports) throws IOException {
    dir = Checkout.root().resolve("bench/speed/target/" + server);
    String password = StateFiles.remembered(dir.resolve("password"), User::newPassword);
    user = new User("bench", password, List.of(BrokerRights.ADMIN_ROLE, "reprise-admin"));
    endpoint = new Endpoint(ports.http() + 100);
    Map<String, String> settings = settings(endpoint);
    Destinations destinations = Destinations.of(FLOWS, settings);
    StateFiles.deleteTree(dir.resolve("broker"));
    artemis = new ArtemisProcess(dir.resolve("broker"), ports, JVM, password);
    artemis.provision(destinations, List.of(user));
    queues = new Queues(ports, user);
    postgres = new ScratchPostgres(ports, password);
    var spec =
        new NodeSpec(
            dir.resolve("node"),
            ports,
            destinations,
            artemis.plain(user),
            Map.of(
                ServerPlan.STORE,
                postgres.database(ServerPlan.STORE),
                WITNESS,
                postgres.database(WITNESS)),
            List.of(user),
            settings,
            JVM);
    node = server == Server.PAYARA ? new PayaraNode(spec) : new WildFlyNode(spec);
  }

  private static Map<String, String> settings(Endpoint endpoint) {
    var settings = new TreeMap<String, String>();
    settings.put("reprise.defaults.retries", "1h");
    settings.put("reprise.batch15.commit", "batch");
    settings.put("reprise.orders.commit", "batch");
    settings.put("reprise.orders.endpoint", endpoint.url().toString());
    for (String flow : List.of("ordered15", "ordered64")) {
      settings.put("reprise." + flow + ".mode", "ordered");
      settings.put("reprise." + flow + ".delay.1h", "10s");
    }
    // Payara's adapter for each MDB that names none.
    settings.put("com.sun.enterprise.connectors.inbound.ramid", PayaraScript.ADAPTER);
    return settings;
  }

  public void start() throws IOException, SQLException {
    postgres.start();
    node.spec().databases().keySet().forEach(postgres::create);
    execute(WITNESS, "CREATE TABLE done (number INTEGER)");
    artemis.start();
    provisionNode();
    node.start();
    deploy(Checkout.built("bench/app/target/bench.war"));
  }

  /** Starts from the last run's set-up, as it was before the server first ran. */
  private void provisionNode() throws IOException {
    Path kept = dir.resolve("provisioned");
    Path live = node.spec().dir();
    StateFiles.deleteTree(live);
    if (Files.exists(kept)) {
      Files.move(kept, live);
    }
    node.provision();
    StateFiles.copyTree(live, kept);
  }

  public void deploy(Path archive) throws IOException {
    node.deploy(archive)
        .ifPresent(
            why -> {
              throw new SetupException(archive + " was refused: see " + node.log() + "\n" + why);
            });
  }

  public Queues queues() {
    return queues;
  }

  public Endpoint endpoint() {
    return endpoint;
  }

  public Node node() {
    return node;
  }

  public App app() {
    return new App(node.spec().ports(), user);
  }

  /** The JVMs by their roles. The peers and the HTTP endpoint are in this one. */
  public Map<String, ProcessHandle> processes() {
    return new TreeMap<>(
        Map.of(
            "broker", ProcessHandle.of(artemis.process().pid()).orElseThrow(),
            "server", ProcessHandle.of(node.process().pid()).orElseThrow(),
            "bench", ProcessHandle.current()));
  }

  /** The processor time that each JVM has used so far. */
  public Map<String, Duration> cpu() {
    var used = new TreeMap<String, Duration>();
    processes()
        .forEach((role, each) -> used.put(role, each.info().totalCpuDuration().orElseThrow()));
    return used;
  }

  /** The time that the JIT compilers of the server and of the peers have worked so far. */
  public long compileMillis() throws IOException, InterruptedException {
    return app().compileMillis()
        + ManagementFactory.getCompilationMXBean().getTotalCompilationTime();
  }

  public void execute(String database, String sql) throws SQLException {
    try (Connection connection = postgres.connect(database);
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** The result of a query that gives one number. */
  public long count(String database, String sql) throws SQLException {
    try (Connection connection = postgres.connect(database);
        Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(sql)) {
      row.next();
      return row.getLong(1);
    }
  }

  @Override
  public void close() throws IOException {
    try (postgres;
        artemis;
        node;
        endpoint) {
      queues.close();
    }
  }
}
