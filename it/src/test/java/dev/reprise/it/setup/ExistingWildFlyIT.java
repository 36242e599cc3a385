package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.Child;
import dev.reprise.internal.launch.Distribution;
import dev.reprise.internal.launch.StateFiles;
import dev.reprise.internal.setup.Checkout;
import dev.reprise.internal.setup.CliScript;
import dev.reprise.internal.setup.Tool;
import dev.reprise.internal.setup.WildFlyInstall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@Tag("slow")
@EnabledIfSystemProperty(named = "it.server", matches = "wildfly")
class ExistingWildFlyIT extends ExistingServer {
  private static final String CORE_QUEUE =
      "/subsystem=messaging-activemq/server=default/queue=orders.dlq"
          + ":add(queue-address=orders.dlq, routing-type=ANYCAST)";

  private Path home;

  @BeforeEach
  void installAStockServer() throws IOException {
    home = dir.resolve("wildfly");
    StateFiles.copyTree(Distribution.wildFly(), home);
  }

  @Test
  void withItsEmbeddedBrokerAndAQueueThatItHasAlready() throws IOException {
    apply("jms-queue add --queue-address=invoices --entries=java:/jms/queue/invoices", CORE_QUEUE);
    String addUser = home.resolve("bin/add-user.sh").toString();
    Tool.run(
            List.of(addUser, "-a", "-u", producer.name(), "-p", producer.password(), "-g", "guest"))
        .orFail("add-user");

    configureTwice("wildfly", home, List.of("-Dreprise.invoices.queue.main=jms.queue.invoices"));

    startAndCheck("jms.queue.invoices");
  }

  @Test
  void withAnExternalBrokerOverTls() throws IOException {
    configureTwice("wildfly", home, startExternalBroker());

    startAndCheck("invoices.main");
    assertPasswordsAreHidden(home.resolve("standalone"));
  }

  @Test
  void aQueueThatWildFlyWouldDeleteAtShutdownIsRefusedWithTheFix() throws IOException {
    configureTwice("wildfly", home, List.of());
    apply(CORE_QUEUE);

    whileRunning(
        log ->
            await()
                .untilAsserted(
                    () ->
                        assertThat(log).content().contains("orders.dlq is a core queue resource")));
  }

  private void apply(String... lines) throws IOException {
    new WildFlyInstall(home, home.resolve("standalone"), home, "standalone-full.xml")
        .apply(new CliScript().line(String.join("\n", lines)));
  }

  private void startAndCheck(String invoices) throws IOException {
    whileRunning(
        log -> {
          assertBothApplicationsWork(invoices, log);
          assertThat(log).content().doesNotContain(" ERROR [org.jboss.as");
        });
  }

  private void whileRunning(Consumer<Path> withLog) throws IOException {
    for (Path archive : List.of(Checkout.ear(), Example.built().war())) {
      Files.copy(archive, home.resolve("standalone/deployments").resolve(archive.getFileName()));
    }
    Path log = home.resolve("standalone/log/server.log");
    var server = new Child("WildFly", Checkout.root().resolve("it/target/existing-wildfly.log"));
    try {
      server.start(
          List.of(
              home.resolve("bin/standalone.sh").toString(),
              "-c=standalone-full.xml",
              "-Djboss.socket.binding.port-offset=" + PORTS.offset()),
          home,
          server.toLog(),
          () -> hasStarted(log));
      withLog.accept(log);
    } finally {
      server.kill();
    }
  }

  private static boolean hasStarted(Path log) {
    try {
      return Files.exists(log) && Files.readString(log).matches("(?s).*WFLYSRV002[56].*");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
