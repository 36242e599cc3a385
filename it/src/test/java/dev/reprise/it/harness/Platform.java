package dev.reprise.it.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.ArtemisProcess;
import dev.reprise.internal.launch.Node;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.ScratchPostgres;
import dev.reprise.internal.launch.Service;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.Checkout;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jboss.shrinkwrap.api.Archive;
import org.jboss.shrinkwrap.api.exporter.ZipExporter;
import org.junit.jupiter.api.Assumptions;

/**
 * The one server of the suite, with its broker, its store and the stub ERP. It has {@code
 * reprise.ear} at {@code /reprise} and the fixture WAR at {@code /fixture}.
 */
public final class Platform {
  private static Platform current;

  private final StubErp erp = new StubErp(8180 + Servers.PORTS.offset());
  private final Servers servers = Unchecked.get(() -> new Servers(erp.url()));
  private final BrokerClient broker = new BrokerClient(Servers.PORTS.broker(), servers.tester);

  private Platform() {}

  static void open() {

    current = new Platform();
    Unchecked.run(current.servers::startAfresh);
    current.deployBoth();
  }

  /** Deploys or redeploys the EAR and the fixture WAR. */
  public void deployBoth() {
    deploy(Checkout.ear()).ifPresent(Platform::refused);
    deploy(Archives.fixture()).ifPresent(Platform::refused);
    awaitHealthy();
  }

  private static void refused(String why) {
    throw new IllegalStateException("Deployment failed; see " + current.node().log() + "\n" + why);
  }

  /** For static methods, where Arquillian injects nothing. */
  public static Platform current() {
    return Objects.requireNonNull(current, "The test must extend OnPlatform");
  }

  public boolean isPayara() {
    return Servers.SERVER.equals("payara");
  }

  public boolean hasExternalBroker() {
    return servers.artemis != null;
  }

  public boolean hasPostgres() {
    return servers.postgres != null;
  }

  public Ports ports() {
    return Servers.PORTS;
  }

  /** A path on the server, such as {@code /reprise/health}. */
  public URI url(String path) {
    return Ports.url(ports().http(), path);
  }

  /** A user of {@code flows.properties}. */
  public User user(String name) {
    return node().spec().users().stream()
        .filter(user -> user.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  public Http as(String user) {
    return new Http(url(""), user(user));
  }

  public Http anonymous() {
    return new Http(url(""), null);
  }

  public BrokerClient broker() {
    return broker;
  }

  public StubErp erp() {
    return erp;
  }

  public Node node() {
    return servers.node;
  }

  /** The external broker. It skips the test where there is none. */
  public ArtemisProcess artemis() {
    Assumptions.assumeTrue(hasExternalBroker(), "needs -Ppayara or -Pexternal");
    return servers.artemis;
  }

  /** It has the databases reprise and witness. It skips the test where there is none. */
  public ScratchPostgres postgres() {
    Assumptions.assumeTrue(hasPostgres(), "needs -Ppostgres");
    return servers.postgres;
  }

  /** The least-privilege user as whom the server signs in to an external broker. */
  public User brokerUserOfServer() {
    return servers.reprise;
  }

  public void setProperty(String name, String value) {
    Unchecked.run(() -> node().setProperty(name, value));
  }

  /** Gives the property its value in {@code flows.properties} again, or removes it. */
  public void resetProperty(String name) {
    String declared = node().spec().properties().get(name);
    if (declared == null) {
      Unchecked.run(() -> node().removeProperty(name));
    } else {
      setProperty(name, declared);
    }
  }

  /** Gives the server's words if it refuses. */
  public Optional<String> deploy(Archive<?> archive) {
    Path file = Servers.DIR.resolve(archive.getName());
    archive.as(ZipExporter.class).exportTo(file.toFile(), true);
    return deploy(file);
  }

  public Optional<String> deploy(Path archive) {
    return Unchecked.get(() -> node().deploy(archive));
  }

  public void undeploy(String fileName) {
    Unchecked.run(() -> node().undeploy(fileName));
  }

  /** {@code kill -9} of the application server. */
  public void kill() {
    node().process().kill();
  }

  public boolean isAlive() {
    return node().process().isAlive();
  }

  /** Starts whichever of the store, the broker and the server is not running. */
  public void start() {
    for (Service service : servers.all()) {
      if (!service.process().isAlive()) {
        Unchecked.run(service::start);
      }
    }
  }

  public void killAndStart() {
    kill();
    start();
  }

  /** Waits until every flow of {@code reprise.ear} consumes. */
  public void awaitHealthy() {
    await("health")
        .atMost(Duration.ofSeconds(60))
        .ignoreExceptions()
        .until(() -> anonymous().get("/reprise/health").status() == 200);
  }

  /** All that the server has logged since the suite began. */
  public String log() {
    return Unchecked.get(() -> new String(Files.readAllBytes(node().log()), UTF_8));
  }

  void close() {
    broker.close();
    erp.close();
    node().process().kill();
    servers.all().forEach(service -> Unchecked.run(service::close));
  }
}
