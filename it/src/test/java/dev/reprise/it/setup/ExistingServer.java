package dev.reprise.it.setup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.ArtemisProcess;
import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.User;
import dev.reprise.internal.setup.BrokerRights;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.Destinations;
import dev.reprise.internal.setup.Tool;
import dev.reprise.it.harness.BrokerClient;
import dev.reprise.it.harness.Http;
import dev.reprise.it.harness.Patience;
import dev.reprise.it.harness.StubErp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Follows the docs on a stock server: {@code configure}, then the EAR and the example. */
@ExtendWith(Patience.class)
abstract class ExistingServer {
  static final Ports PORTS = new Ports(Integer.getInteger("it.port-offset") + 13);

  /** Its password has all that a script's parser could take for syntax. */
  private static final User SERVER =
      new User(
          "reprise",
          User.newPassword() + "$a\"b:c=d\\e,f g;h'(#",
          List.of(BrokerRights.ROLE, BrokerRights.MANAGING_ROLE));

  private static final List<String> FLOWS = List.of("orders", "invoices", "customers");

  final User producer = new User("producer", User.newPassword(), List.of(BrokerRights.ADMIN_ROLE));
  private final String keyPassword = User.newPassword();
  private final StubErp erp = new StubErp(0);
  private ArtemisProcess artemis;

  @TempDir Path dir;

  @AfterEach
  void stopTheRest() throws IOException {
    erp.close();
    if (artemis != null) {
      artemis.close();
    }
  }

  /** Gives the options that point a server at it, over TLS. */
  List<String> startExternalBroker() throws IOException {
    artemis = new ArtemisProcess(dir.resolve("broker"), PORTS, List.of("-Xmx256m"), keyPassword);
    artemis.provision(
        Destinations.of(FLOWS, Map.of("reprise.customers.mode", "ordered")),
        List.of(SERVER, producer));
    artemis.start();
    return List.of(
        "--broker=" + Ports.HOST + ":" + PORTS.brokerTls(),
        "--trust-store=" + artemis.overTls(SERVER).trustStore().file());
  }

  /** The first run has a wrong endpoint, which the second must replace. */
  void configureTwice(String server, Path home, List<String> options) throws IOException {
    for (String endpoint : List.of(erp.url() + "/old", erp.url() + "/new?a=b")) {
      var command = new ArrayList<String>();
      command.add(Checkout.root().resolve("artemis-config/configure").toString());
      command.addAll(List.of(server, "--home=" + home));
      FLOWS.forEach(flow -> command.add("--flow=" + flow));
      command.add("-Dreprise.customers.mode=ordered");
      command.add("-Dreprise.defaults.delay.1m=2s");
      command.add("-Dreprise.defaults.delay.5m=2s");
      command.add("-Dreprise.orders.endpoint=" + endpoint);
      command.addAll(options);
      var secrets =
          Map.of("BROKER_PASSWORD", SERVER.password(), "TRUST_STORE_PASSWORD", keyPassword);
      assertThat(Tool.run(secrets, command).orFail("configure")).contains("is set up");
    }
  }

  /** Each file under the directory that has a password is out of other users' reach. */
  void assertPasswordsAreHidden(Path directory) throws IOException {
    try (Stream<Path> files = Files.walk(directory)) {
      assertThat(files.filter(Files::isRegularFile).filter(this::hasPassword))
          .isNotEmpty()
          .noneMatch(file -> othersCanRead(file, directory));
    }
  }

  private boolean hasPassword(Path file) {
    return contentOf(file.toFile(), ISO_8859_1).contains(keyPassword);
  }

  private static boolean othersCanRead(Path path, Path top) {
    var right = Files.isDirectory(path) ? OTHERS_EXECUTE : OTHERS_READ;
    try {
      return Files.getPosixFilePermissions(path).contains(right)
          && (path.equals(top) || othersCanRead(path.getParent(), top));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void assertBothApplicationsWork(String invoices, Path log) {
    var http = new Http(Ports.url(PORTS.http(), ""), null);
    for (String health : List.of("/reprise/health", "/billing/reprise/health")) {
      await(health)
          .atMost(Duration.ofSeconds(60))
          .ignoreExceptions()
          .until(() -> http.get(health).status() == 200);
    }
    assertThat(http.get("/reprise/api/flows").status()).isEqualTo(401);
    try (var broker = new BrokerClient(PORTS.broker(), producer)) {
      erp.answer("EXISTING", 503, 200);
      broker.stomp("orders.main", Orders.body("EXISTING"));
      await().until(() -> erp.calls("EXISTING").size() == 2);
      assertThat(erp.calls("EXISTING")).allMatch(call -> call.path().equals("/new?a=b"));
      Example.exercise(broker, invoices, "existing", () -> Files.readString(log));
    }
  }
}
