package dev.reprise.it.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.reprise.internal.launch.Ports;
import dev.reprise.internal.launch.Stomp;
import dev.reprise.internal.setup.Tool;
import dev.reprise.it.harness.Patience;
import dev.reprise.it.harness.StubErp;
import java.io.IOException;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code ./run} brings its own server, so once is enough. */
@EnabledIfSystemProperty(named = "it.server", matches = "wildfly")
@ExtendWith(Patience.class)
class RunIT {
  private static final Duration A_WHILE = Duration.ofSeconds(40);

  private Path data;

  @BeforeEach
  void chooseData(@TempDir Path temporary) {
    data = temporary.resolve("my data");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --verbose                                    | Unknown option: '--verbose'
          --demo --port-offset=many                    | is not an int
          --demo --port-offset=4000                    | from 0 to 3919
          --demo --data=/dev/null                      | is not a directory
          -Dreprise.orders.mode=stop                   | add -Dreprise.orders.endpoint=URL
          -Dreprise.orders.endpoint=erp                | reprise.orders.endpoint=erp is refused
          --demo -Dreprise.orders.endpoint=http://erp/ | brings its own ERP
          --demo -Dreprise.orders.mode=sorted          | mode=sorted is refused; allowed: retry
          --demo -Dreprise.defaults.retrys=1m          | retrys=1m is not a setting
          --demo -Dreprise.order.mode=stop             | reprise.order.mode names no flow
          --demo -Dreprise.mode=stop                   | reprise.mode names no flow
          """)
  void aMistakeGetsOneLineAndLeavesNothing(String options, String words) throws IOException {
    assertRefused(words.replace("'", ""), options.split(" ", -1));
    assertThat(data).doesNotExist();
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    int port = RunProcess.PORTS.broker();
    try (var taken = new ServerSocket(port, 1, Ports.address(port).getAddress())) {
      assertRefused("Port " + taken.getLocalPort() + " is in use", "--demo");
    }
  }

  @Test
  void theDemoShowsEachOrdersWayAndEndsWithItsCommand() throws Exception {
    try (var run = new RunProcess(data, Map.of(), "--demo", "-Dreprise.orders.delay.30m=1s")) {
      assertThat(run.awaitReadyLine()).contains(":" + RunProcess.PORTS.http() + "/reprise/");
      assertThat(Files.getPosixFilePermissions(data.resolve("credentials")))
          .isEqualTo(PosixFilePermissions.fromString("rw-------"));
      assertRefused("in use by another ./run", "--demo", "--port-offset=" + other());

      await().atMost(A_WHILE).until(() -> Orders.dead(run.api(), "ORD-") == 3);
      assertThat(run.output())
          .contains(
              "\"ORD-1001\", retryCount 0: 200",
              "\"ORD-1002\", retryCount 2: 200",
              "\"ORD-1004\", retryCount 4: 503",
              "went to orders.retry.30m")
          .doesNotContain(run.user().password(), " ERROR ");

      List<ProcessHandle> server = run.process.descendants().toList();
      run.process.destroy();
      await().atMost(A_WHILE).until(() -> !run.process.isAlive());
      assertThat(server).isNotEmpty().noneMatch(ProcessHandle::isAlive);
    }
  }

  @Test
  @Tag("slow")
  void queuesFollowTheSettingsAndStateSurvivesAKill() throws Exception {
    try (var erp = new StubErp(0)) {
      var endpoint = Map.of("REPRISE_ORDERS_ENDPOINT", erp.url().toString());
      erp.answer("WAITING", 503, 200);
      erp.answer("STOPPER", 422);
      String password;
      try (var run = new RunProcess(data, endpoint, "-Dreprise.orders.retries=9s")) {
        run.awaitReadyLine();
        password = run.user().password();
        send(run, "WAITING");
        await().until(() -> run.broker().depth("orders.retry.9s") == 1);
      }

      try (var run = new RunProcess(data, endpoint, "-Dreprise.orders.mode=stop")) {
        run.awaitReadyLine();
        assertThat(run.user().password()).isEqualTo(password);
        assertThat(run.broker().manage("broker", "getAddressSettingsAsJSON", "orders.main"))
            .asString()
            .contains("\"maxDeliveryAttempts\":-1");
        await().atMost(A_WHILE).until(() -> erp.calls("WAITING").size() == 2);
        send(run, "STOPPER");
        await().until(() -> state(run).equals("stopped"));
      }

      try (var run = new RunProcess(data, endpoint, "-Dreprise.orders.mode=stop")) {
        run.awaitReadyLine();
        assertThat(state(run)).isEqualTo("stopped");
      }
      assertRefused("may hold real orders", "--demo");
    }
  }

  @Test
  void waitingOrdersSurviveAnOrderlyShutdown() throws Exception {
    try (var erp = new StubErp(0)) {
      var endpoint = Map.of("REPRISE_ORDERS_ENDPOINT", erp.url().toString());
      erp.answer("PATIENT", 503);
      try (var run = new RunProcess(data, endpoint)) {
        run.awaitReadyLine();
        send(run, "PATIENT-in-a-tier");
        await().until(() -> run.broker().depth("orders.retry.1m") == 1);
        run.api().post("/reprise/api/flows/orders/pause", "{}");
        await().until(() -> run.broker().consumers("orders.main") == 0);
        send(run, "PATIENT-on-the-main-queue");
        run.process.destroy();
        await().atMost(A_WHILE).until(() -> !run.process.isAlive());
      }

      assertThat(data.resolve("server/log/server.log")).content().contains("WFLYSRV0050");
      try (var run = new RunProcess(data, endpoint, "-Dreprise.orders.delay.1m=1h")) {
        run.awaitReadyLine();
        assertThat(run.broker().depth("orders.retry.1m")).isEqualTo(1);
        assertThat(run.broker().depth("orders.main")).isEqualTo(1);
      }
    }
  }

  private static int other() {
    return RunProcess.PORTS.offset() + 1;
  }

  private static String state(RunProcess run) throws IOException {
    return run.api().get("/reprise/api/flows/orders").json().getString("state");
  }

  private static void send(RunProcess run, String id) throws IOException {
    try (var stomp = new Stomp(RunProcess.PORTS.broker(), run.user())) {
      stomp.send("orders.main", Orders.body(id));
    }
  }

  private void assertRefused(String words, String... options) throws IOException {
    Tool run = Tool.run(RunProcess.command(data, options));
    assertThat(run.status()).isNotZero();
    assertThat(run.output().replace("'", "").lines()).singleElement().asString().contains(words);
  }
}
